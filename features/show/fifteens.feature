Feature: Fifteens
  When the play is over, each hand is counted with the starter as its fifth card. This is the show.
  Fifteens are counted first.

  @rule:show.fifteens.two-each
  Rule: Every set of cards that adds up to fifteen scores two
    A set can be any size, and it can include the starter. A card may serve in as many fifteens
    as you can find for it.

    @id:show.fifteens.two-cards
    Example: Seven and eight make fifteen
      Given the hand 7♥ 8♣ 2♦ Q♠
      And the starter K♦
      When the hand is counted
      Then it scores 2:
        | combination | cards | points |
        | fifteen     | 7♥ 8♣ | 2      |

    @id:show.fifteens.with-the-starter
    Example: The starter helps to make fifteen
      Given the hand 9♣ 2♦ Q♥ K♠
      And the starter 6♥
      When the hand is counted
      Then it scores 2:
        | combination | cards | points |
        | fifteen     | 9♣ 6♥ | 2      |

    @id:show.fifteens.three-cards
    Example: Three cards make fifteen
      Given the hand 2♣ 4♦ 9♥ K♠
      And the starter 8♦
      When the hand is counted
      Then it scores 2:
        | combination | cards    | points |
        | fifteen     | 2♣ 4♦ 9♥ | 2      |

    @id:show.fifteens.card-used-twice
    Example: One five makes fifteen with each court card
      Given the hand 5♥ K♣ Q♦ 2♠
      And the starter 9♣
      When the hand is counted
      Then it scores 4:
        | combination | cards | points |
        | fifteen     | 5♥ K♣ | 2      |
        | fifteen     | 5♥ Q♦ | 2      |

    @id:show.fifteens.sizes
    Scenario Outline: Fifteens of every size, wherever the cards lie
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                         | hand         | starter | points |
        | six-and-nine               | 6♣ 9♦ Q♥ K♠  | 2♣      | 2      |
        | four-cards                 | A♣ 3♦ 4♥ 7♠  | 9♣      | 2      |
        | five-cards-and-a-pair      | A♣ A♦ 2♥ 4♠  | 7♣      | 4      |
        | five-cards-and-a-run       | A♣ 2♦ 3♥ 4♠  | 5♣      | 7      |
        | fourteen-and-sixteen       | 6♣ 8♦ 10♥ 4♠ | Q♣      | 0      |
        | thirty-is-not-two-fifteens | 10♣ Q♦ K♥ 2♠ | 8♣      | 0      |
        | each-seven-with-the-eight  | 7♣ 7♦ 8♥ K♠  | Q♣      | 6      |
        | three-fives                | 5♣ 5♦ 5♥ 2♠  | 9♣      | 8      |
        | fives-and-king-first       | K♣ 5♣ 5♦ 5♥  | 5♠      | 28     |
        | fives-and-king-second      | 5♣ K♣ 5♦ 5♥  | 5♠      | 28     |
        | fives-and-king-third       | 5♣ 5♦ K♣ 5♥  | 5♠      | 28     |
        | fives-and-king-fourth      | 5♣ 5♦ 5♥ K♣  | 5♠      | 28     |
        | fives-and-king-turned      | 5♣ 5♦ 5♥ 5♠  | K♣      | 28     |
        | threes-and-six-first       | 6♣ 3♣ 3♦ 3♥  | 3♠      | 20     |
        | threes-and-six-turned      | 3♣ 3♦ 3♥ 3♠  | 6♣      | 20     |

  @rule:show.fifteens.values
  Rule: The ace counts one and the court cards count ten
    The court cards are the jack, the queen and the king. Every other card counts the number
    printed on it. Suits make no difference to adding up.

    @id:show.fifteens.court-card-is-ten
    Example: A king counts ten
      Given the hand K♣ 5♥ 2♦ 7♠
      And the starter 9♥
      When the hand is counted
      Then it scores 2:
        | combination | cards | points |
        | fifteen     | K♣ 5♥ | 2      |

    @id:show.fifteens.ace-is-one
    Example: An ace counts one
      Given the hand A♣ 4♦ Q♥ 7♠
      And the starter 9♣
      When the hand is counted
      Then it scores 2:
        | combination | cards    | points |
        | fifteen     | A♣ 4♦ Q♥ | 2      |

    @id:show.fifteens.values
    Scenario Outline: No card ever counts more than ten
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                   | hand         | starter | points |
        | ten-and-five         | 5♥ 10♣ 2♦ 7♠ | 9♥      | 2      |
        | jack-and-five        | 5♥ J♣ 2♦ 7♠  | 9♥      | 2      |
        | queen-and-five       | 5♥ Q♣ 2♦ 7♠  | 9♥      | 2      |
        | king-queen-and-five  | 5♥ K♣ Q♦ 7♠  | 9♣      | 4      |
        | ace-is-not-eleven    | A♣ 4♦ 8♥ 8♠  | 9♣      | 2      |
        | jack-is-not-eleven   | J♣ 4♦ 8♥ 6♠  | 2♥      | 0      |
        | queen-is-not-twelve  | Q♣ 3♦ 7♥ 9♠  | K♣      | 0      |
        | king-is-not-thirteen | K♣ 2♦ 7♥ 9♠  | 10♣     | 0      |
