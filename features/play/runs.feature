Feature: Runs in the play
  You can score by completing a run with the cards just laid.

  @rule:play.runs.any-order
  Rule: If the last three or more cards make a run, in any order, it scores one a card
    Look back from your own card and take the longest run that you can. The next player may then
    lengthen it and score again. The ace is low, as always.

    @id:play.runs.three
    Example: Ace, two, three
      Given the pile A♥ 2♦
      When 3♠ is laid
      Then it scores 3:
        | combination | cards    | points |
        | run         | A♥ 2♦ 3♠ | 3      |

    @id:play.runs.out-of-order
    Example: The four fills the gap
      The cards were not laid in order, and they still make a run.

      Given the pile 3♣ 5♦
      When 4♥ is laid
      Then it scores 3:
        | combination | cards    | points |
        | run         | 3♣ 5♦ 4♥ | 3      |

    @id:play.runs.lengthened
    Example: A six makes it a run of four
      Given the pile 3♣ 5♦ 4♥
      When 6♠ is laid
      Then it scores 4:
        | combination | cards       | points |
        | run         | 3♣ 5♦ 4♥ 6♠ | 4      |

    @id:play.runs.lengths
    Scenario Outline: Runs of every length and order
      Given the pile <pile>
      When <card> is laid
      Then it scores <points>

      Examples:
        | id                          | pile                 | card | points |
        | two-cards-are-too-few       | 8♣                   | 9♦   | 0      |
        | falling                     | 9♣ 8♦                | 7♥   | 3      |
        | lowest-last                 | 8♣ 9♦                | 7♥   | 3      |
        | highest-last                | 8♣ 7♦                | 9♥   | 3      |
        | nine-ten-jack               | 9♣ 10♦               | J♥   | 3      |
        | jack-queen-king             | K♣ J♦                | Q♥   | 3      |
        | after-another-card          | K♣ 2♦ 3♥             | 4♠   | 3      |
        | four-with-no-three          | 2♣ 3♦ 5♥             | 4♠   | 4      |
        | four-closed-in-the-middle   | 3♣ 5♦ 2♥             | 4♠   | 4      |
        | five                        | 2♣ 6♦ 3♥ 5♠          | 4♣   | 5      |
        | five-with-no-shorter-run    | 4♣ 2♦ 6♥ 3♠          | 5♣   | 5      |
        | five-and-three-but-not-four | 5♣ 4♦ 6♥ 7♠          | 8♣   | 5      |
        | six                         | A♣ 2♦ 3♥ 4♠ 5♣       | 6♦   | 6      |
        | seven                       | 7♣ A♦ 6♥ 2♠ 5♣ 3♦    | 4♥   | 7      |
        | seven-as-the-eighth-card    | 2♣ 7♣ A♦ 6♥ 2♠ 5♣ 3♦ | 4♥   | 7      |
        | queen-king-ace              | Q♣ K♦                | A♥   | 0      |
        | king-ace-two                | K♣ A♦                | 2♥   | 0      |
        | eight-nine-king             | 8♣ 9♦                | K♥   | 0      |

  @rule:play.runs.unbroken
  Rule: A repeated rank or a stray card breaks a run
    There are no double runs in the play. Whatever was laid before the run began makes no difference.

    @id:play.runs.through-a-repeat
    Example: The second seven gets in the way
      Given the pile 8♣ 7♦ 7♥
      When 6♠ is laid
      Then it scores 0

    @id:play.runs.after-a-repeat
    Example: An earlier pair does no harm
      Given the pile A♠ A♥ 2♣
      When 3♣ is laid
      Then it scores 3:
        | combination | cards    | points |
        | run         | A♥ 2♣ 3♣ | 3      |

    @id:play.runs.breaks
    Scenario Outline: What breaks a run, and what does not
      Given the pile <pile>
      When <card> is laid
      Then it scores <points>

      Examples:
        | id                            | pile        | card | points |
        | a-stray-card                  | 6♣ 7♦ 3♥    | 8♠   | 0      |
        | an-earlier-run                | 2♣ 3♦ 4♥    | 9♠   | 0      |
        | pairing-the-end-of-a-run      | 2♣ 3♦ 4♥    | 4♠   | 2      |
        | a-repeat-does-not-fill-a-gap  | 2♣ 4♦       | 2♥   | 0      |
        | a-repeat-in-a-span-of-four    | 2♣ 5♦ 2♥    | 3♠   | 0      |
        | two-repeats-in-a-span-of-four | A♣ 4♦ A♥    | 4♠   | 0      |
        | the-same-run-again            | 2♣ 3♦ 4♥    | 2♠   | 3      |
        | repeating-the-middle          | 2♣ 3♦ 4♥    | 3♠   | 0      |
        | an-unrelated-pair-before      | 9♣ 9♦ 2♥ 3♠ | 4♣   | 3      |
        | a-repeat-cuts-it-short        | 2♣ 4♦ 3♥ 4♠ | 5♣   | 3      |
