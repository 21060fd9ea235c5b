Feature: Seven-card cribbage
  The `seven-card` rules are for two players who like big hands.

  @rule:variants.seven-card.setup
  Rule: Each player gets seven cards and throws two
    The hands have five cards, and the crib has the usual four.

    @id:variants.seven-card.setup
    Example: Nothing is added to the crib
      Given the seven-card rules
      And Player 1 deals first
      When the cards are dealt
      Then each player gets 7 and throws 2
      And the pack supplies 0 more
      And Player 1 has the crib
      And Player 2 leads
      And the head start is 0–0

    @id:variants.seven-card.throw
    Example: Five cards are kept
      Given the seven-card rules
      And the hand 4♣ 5♦ 6♥ J♠ Q♠ 2♣ 9♦
      When the player throws 2♣ 9♦
      Then the player keeps 4♣ 5♦ 6♥ J♠ Q♠

  @rule:variants.seven-card.show
  Rule: A hand is counted as six cards with the starter
    A flush needs all five cards of the hand: it scores five, or six with the starter. Six cards can
    hold two separate runs, or one run eight times over. The best hand is 46.

    @id:variants.seven-card.two-runs
    Example: Two separate runs
      Given the seven-card rules
      And the hand A♣ 2♦ 3♥ J♠ Q♣
      And the starter K♦
      When the hand is counted
      Then it scores 12:
        | combination | cards    | points |
        | fifteen     | 2♦ 3♥ J♠ | 2      |
        | fifteen     | 2♦ 3♥ Q♣ | 2      |
        | fifteen     | 2♦ 3♥ K♦ | 2      |
        | run         | A♣ 2♦ 3♥ | 3      |
        | run         | J♠ Q♣ K♦ | 3      |

    @id:variants.seven-card.hands
    Scenario Outline: Hands of five cards
      Given the seven-card rules
      And the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                   | hand            | starter | points |
        | flush-of-five        | 2♥ 4♥ 6♥ 8♥ 10♥ | K♠      | 5      |
        | flush-of-six         | 2♥ 4♥ 6♥ 8♥ 10♥ | K♥      | 6      |
        | four-and-the-starter | 2♥ 4♥ 6♥ 8♥ 10♠ | K♥      | 0      |
        | nobs-fifth           | 2♣ 4♦ 6♥ 8♣ J♠  | K♠      | 1      |
        | run-of-six           | 8♣ 9♦ 10♥ J♠ Q♣ | K♦      | 6      |
        | double-run-of-five   | 9♣ 9♦ 10♥ J♠ Q♣ | K♦      | 12     |
        | fifteen-of-six-cards | A♣ A♦ 2♥ 2♠ 3♣  | 6♦      | 18     |
        | three-pairs          | 2♣ 2♦ 8♥ 8♠ K♣  | K♦      | 6      |
        | two-threes-of-a-kind | 2♣ 2♦ 2♥ 8♠ 8♣  | 8♦      | 12     |
        | three-pairs-in-a-run | 3♣ 3♦ 4♥ 4♠ 5♣  | 5♦      | 38     |
        | best-hand            | 4♣ 4♦ 5♥ 5♠ 6♣  | 6♦      | 46     |

    @id:variants.seven-card.cribs
    Scenario Outline: The crib is a card shorter than the hand
      Given the seven-card rules
      And the crib <crib>
      And the starter <starter>
      When the crib is counted
      Then it scores <points>

      Examples:
        | id          | crib        | starter | points |
        | four-hearts | 2♥ 4♥ 6♥ 8♥ | K♠      | 0      |
        | five-hearts | 2♥ 4♥ 6♥ 8♥ | K♥      | 5      |

  @rule:variants.seven-card.target
  Rule: Seven-card cribbage is played to 181
    A loser on 90 or under is skunked. There is no double skunk.

    @id:variants.seven-card.deals
    Scenario Outline: Ten cards in the play, and a longer board
      Given the seven-card rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                        | dealer | player 1        | player 2        | crib         | starter | before  | after   |
        | a-whole-deal              | 1      | Q♦ 10♠ 4♦ 6♣ 8♥ | K♣ 10♦ 8♣ 6♥ Q♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0     | 16–8    |
        | passing-121               | 2      | K♣ 10♦ 8♣ 6♥ Q♥ | Q♦ 10♠ 4♦ 6♣ 8♥ | 4♥ 8♦ 10♥ K♠ | 2♠      | 120–120 | 122–121 |
        | out-at-181                | 1      | Q♦ 10♠ 4♦ 6♣ 8♥ | K♣ 10♦ 8♣ 6♥ Q♥ | 4♥ 8♦ 10♥ K♠ | 2♠      | 180–179 | 180–181 |
        | leading-after-your-own-go | 1      | Q♦ K♦ 10♠ K♥ 8♠ | 10♣ 4♣ 2♦ A♠ 2♥ | 2♣ 4♥ 8♦ 10♥ | 6♠      | 0–0     | 4–9     |

    @id:variants.seven-card.skunks
    Scenario Outline: The seven-card skunk line
      Given the seven-card rules
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>

      Examples:
        | id    | score  | winner | result      |
        | on-91 | 181–91 | 1      | not skunked |
        | on-90 | 90–181 | 2      | skunked     |
        | on-60 | 181–60 | 1      | skunked     |
