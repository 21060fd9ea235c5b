Feature: A whole hand
  A hand scores everything that it holds, all added together.

  @rule:show.hands.add-up
  Rule: Fifteens, pairs, runs, flush and nobs all add up
    One card can score in every one of these ways at once. Count in that order, aloud, keeping a
    running total. The best hand is 29. No hand can make 19, so "nineteen" is the joke name for a
    hand that scores nothing.

    @id:show.hands.a-bit-of-everything
    Example: Fifteens, a pair, runs and nobs
      Given the hand 4♣ 5♦ 6♥ J♠
      And the starter 5♠
      When the hand is counted
      Then it scores 17:
        | combination | cards    | points |
        | fifteen     | 5♦ J♠    | 2      |
        | fifteen     | J♠ 5♠    | 2      |
        | fifteen     | 4♣ 5♦ 6♥ | 2      |
        | fifteen     | 4♣ 6♥ 5♠ | 2      |
        | pair        | 5♦ 5♠    | 2      |
        | run         | 4♣ 5♦ 6♥ | 3      |
        | run         | 4♣ 5♠ 6♥ | 3      |
        | his nobs    | J♠       | 1      |

    @id:show.hands.nineteen
    Example: A "nineteen" hand
      Given the hand 2♣ 4♦ 8♥ Q♠
      And the starter 6♣
      When the hand is counted
      Then it scores 0

    @id:show.hands.twenty-nine
    Example: The perfect hand
      Given the hand 5♥ 5♣ 5♠ J♦
      And the starter 5♦
      When the hand is counted
      Then it scores 29:
        | combination    | cards       | points |
        | fifteen        | 5♥ J♦       | 2      |
        | fifteen        | 5♣ J♦       | 2      |
        | fifteen        | 5♠ J♦       | 2      |
        | fifteen        | 5♦ J♦       | 2      |
        | fifteen        | 5♥ 5♣ 5♠    | 2      |
        | fifteen        | 5♥ 5♣ 5♦    | 2      |
        | fifteen        | 5♥ 5♠ 5♦    | 2      |
        | fifteen        | 5♣ 5♠ 5♦    | 2      |
        | four of a kind | 5♥ 5♣ 5♠ 5♦ | 12     |
        | his nobs       | J♦          | 1      |

    @id:show.hands.mixed
    Scenario Outline: More whole hands
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                           | hand         | starter | points |
        | flush-run-and-nobs           | 5♥ 6♥ 7♥ J♥  | 8♥      | 14     |
        | a-dozen                      | 7♣ 8♦ 8♥ 9♠  | K♣      | 12     |
        | four-fives-and-a-turned-jack | 5♣ 5♦ 5♥ 5♠  | J♦      | 28     |
        | three-fives-in-a-run         | 4♣ 5♦ 5♥ 5♠  | 6♣      | 23     |
        | five-and-four-tens           | 5♣ 10♦ J♣ Q♠ | K♥      | 12     |

  @rule:show.hands.crib
  Rule: The crib is counted like a hand, with the same starter
    Only the flush is different. The dealer's hand and crib are two separate counts: a card of one
    never combines with a card of the other.

    @id:show.hands.crib
    Example: Counting a crib
      Given the crib 7♣ 8♦ 8♥ 9♠
      And the starter K♣
      When the crib is counted
      Then it scores 12:
        | combination | cards    | points |
        | fifteen     | 7♣ 8♦    | 2      |
        | fifteen     | 7♣ 8♥    | 2      |
        | pair        | 8♦ 8♥    | 2      |
        | run         | 7♣ 8♦ 9♠ | 3      |
        | run         | 7♣ 8♥ 9♠ | 3      |

    @id:show.hands.never-combine
    Example: The dealer's four and ten do not pair with those in the crib
      Given Player 1 deals
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 4♥ 8♦ 10♥ K♠
      And the starter 2♠
      When the deal is played out
      Then Player 1 counts 0 in the hand
      And Player 1 counts 0 in the crib
      And the score becomes 1–2
