Feature: Runs
  After the pairs, look for ranks that follow one another.

  @rule:show.runs.one-a-card
  Rule: A run of three or more cards scores one a card
    The ranks run A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K. Suits do not matter. Count a run at its
    full length only: the shorter runs inside it score nothing more.

    @id:show.runs.three
    Example: A run of three
      Given the hand 9♣ 10♦ J♥ 2♠
      And the starter K♣
      When the hand is counted
      Then it scores 3:
        | combination | cards     | points |
        | run         | 9♣ 10♦ J♥ | 3      |

    @id:show.runs.four
    Example: A run of four is not also two runs of three
      Given the hand 9♣ 10♦ J♥ Q♠
      And the starter 2♣
      When the hand is counted
      Then it scores 4:
        | combination | cards        | points |
        | run         | 9♣ 10♦ J♥ Q♠ | 4      |

    @id:show.runs.lengths
    Scenario Outline: Every run of three, four and five, in any order
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                                 | hand         | starter | points |
        | two-cards-are-too-few              | 8♣ 9♦ Q♥ A♠  | 3♣      | 0      |
        | a-gap-ends-the-run                 | 8♣ 9♦ J♥ Q♠  | K♣      | 3      |
        | a-pair-does-not-fill-a-gap         | 8♣ 8♦ 10♥ 2♠ | K♣      | 2      |
        | a-pair-does-not-lengthen-two-cards | 9♣ 9♦ 10♥ 2♠ | K♣      | 2      |
        | two-pairs-do-not-fill-a-gap        | 3♣ 3♦ 6♥ 6♠  | K♣      | 8      |
        | ace-to-three                       | A♣ 2♦ 3♥ Q♠  | K♣      | 7      |
        | two-to-four                        | 4♣ K♦ 2♥ Q♠  | 3♣      | 7      |
        | three-to-five                      | Q♣ 5♦ 4♥ 3♠  | K♣      | 7      |
        | four-to-six                        | K♣ Q♦ 6♥ 5♠  | 4♣      | 9      |
        | five-to-seven                      | 5♣ Q♦ K♥ 6♠  | 7♣      | 7      |
        | six-to-eight                       | 8♣ 6♦ Q♥ 7♠  | K♣      | 5      |
        | seven-to-nine                      | K♣ 7♦ 9♥ Q♠  | 8♣      | 5      |
        | eight-to-ten                       | 10♣ 2♦ 8♥ 9♠ | K♣      | 3      |
        | ten-to-queen                       | 2♣ Q♦ 8♥ J♠  | 10♣     | 3      |
        | jack-to-king                       | K♣ Q♦ 2♥ 9♠  | J♣      | 3      |
        | ace-to-four                        | A♣ 2♦ 3♥ 4♠  | K♣      | 8      |
        | two-to-five                        | K♣ 5♦ 3♥ 4♠  | 2♣      | 8      |
        | three-to-six                       | 6♣ K♦ 3♥ 4♠  | 5♣      | 8      |
        | four-to-seven                      | 4♣ 5♦ K♥ 6♠  | 7♣      | 8      |
        | five-to-eight                      | 8♣ 7♦ 6♥ K♠  | 5♣      | 8      |
        | six-to-nine                        | 7♣ 9♦ 6♥ 8♠  | K♣      | 8      |
        | seven-to-ten                       | 7♣ 8♦ 9♥ 10♠ | K♣      | 6      |
        | eight-to-jack                      | J♥ 10♦ 9♣ 8♠ | K♣      | 4      |
        | ten-to-king                        | K♣ Q♦ J♥ 10♠ | 2♣      | 4      |
        | two-to-six                         | 6♣ 5♦ 4♥ 3♠  | 2♣      | 9      |
        | three-to-seven                     | 3♣ 4♦ 6♥ 7♠  | 5♣      | 9      |
        | four-to-eight                      | 5♣ 8♦ 4♥ 7♠  | 6♣      | 9      |
        | five-to-nine                       | 5♣ 6♦ 7♥ 8♠  | 9♣      | 9      |
        | seven-to-jack                      | 9♣ 7♦ J♥ 8♠  | 10♣     | 7      |
        | eight-to-queen                     | Q♣ 10♦ J♥ 9♠ | 8♣      | 5      |
        | nine-to-king                       | 9♣ 10♦ J♥ Q♠ | K♣      | 5      |

  @rule:show.runs.ace-low
  Rule: The ace is always low
    Ace, two, three is a run. Queen, king, ace is not, and no run turns the corner from king to two.

    @id:show.runs.queen-king-ace
    Example: Queen, king, ace is no run
      Given the hand Q♣ K♦ A♥ 7♠
      And the starter 9♣
      When the hand is counted
      Then it scores 0

    @id:show.runs.corner
    Scenario Outline: The ace beside the king
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id            | hand        | starter | points |
        | king-ace-two  | K♣ A♦ 2♥ 7♠ | 9♣      | 0      |
        | jack-to-ace   | J♥ Q♦ K♠ A♠ | 8♣      | 3      |
        | king-to-three | K♣ A♦ 2♥ 3♠ | 8♣      | 5      |

  @rule:show.runs.double
  Rule: A pair inside a run makes the run twice
    Each different choice of cards is a run of its own, and the pair still scores. This is called
    a double run. Three of a kind makes the run three times, and two pairs make it four times.

    @id:show.runs.double-run
    Example: A double run scores eight
      Given the hand 9♣ 10♦ J♥ J♠
      And the starter 2♣
      When the hand is counted
      Then it scores 8:
        | combination | cards     | points |
        | pair        | J♥ J♠     | 2      |
        | run         | 9♣ 10♦ J♥ | 3      |
        | run         | 9♣ 10♦ J♠ | 3      |

    @id:show.runs.pair-outside
    Example: A pair outside the run does not double it
      Given the hand 7♣ 8♦ 9♥ K♠
      And the starter K♣
      When the hand is counted
      Then it scores 7:
        | combination | cards    | points |
        | fifteen     | 7♣ 8♦    | 2      |
        | pair        | K♠ K♣    | 2      |
        | run         | 7♣ 8♦ 9♥ | 3      |

    @id:show.runs.doubles
    Scenario Outline: Double, triple and double-double runs
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                      | hand          | starter | points |
        | low-card-paired         | J♥ J♠ Q♦ K♣   | 2♣      | 8      |
        | middle-card-paired      | Q♠ J♥ K♣ 2♦   | Q♣      | 8      |
        | high-card-paired        | A♥ 2♣ 3♠ 3♦   | 8♥      | 10     |
        | four-with-first-paired  | 9♣ 9♦ 10♥ J♠  | Q♣      | 10     |
        | four-with-second-paired | 9♣ 10♦ 10♥ J♠ | Q♣      | 10     |
        | four-with-third-paired  | 10♣ J♦ Q♥ Q♠  | K♣      | 10     |
        | four-with-fourth-paired | 10♣ J♦ Q♥ K♠  | K♣      | 10     |
        | triple-low              | 9♣ 9♦ 9♥ J♠   | 10♣     | 15     |
        | triple-middle           | 9♣ 10♦ 10♥ J♠ | 10♣     | 15     |
        | triple-high             | J♥ Q♦ K♥ K♠   | K♣      | 15     |
        | double-double-low       | 7♣ 7♦ 8♥ 8♠   | 9♣      | 24     |
        | double-double-ends      | 4♣ 4♦ 6♥ 6♠   | 5♣      | 24     |
        | double-double-high      | J♥ Q♦ Q♥ K♠   | K♣      | 16     |
        | low-pair-outside        | 2♣ 2♦ 9♥ 10♠  | J♣      | 5      |
