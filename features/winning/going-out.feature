Feature: Going out
  Scores are kept by moving pegs along a board. Each player has two pegs. To score, jump your back
  peg over your front one, so that the gap between them shows what you last scored.

  @rule:winning.going-out.target
  Rule: The first to reach 121 wins
    This is called going out, or pegging out. You need not land on 121 exactly: your peg stops there.
    Each row of 30 holes is called a street, so the game is four streets and one hole more.

    @id:winning.going-out.with-the-crib
    Example: The crib carries the dealer past 121
      Given Player 1 deals
      And the score is 110–100
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then Player 1 counts 6 in the crib
      And the score becomes 121–106
      And Player 1 wins

    @id:winning.going-out.one-short
    Example: 120 is not enough
      When the score reaches 120–118
      Then nobody has won

    @id:winning.going-out.targets
    Scenario Outline: Reaching 121, and falling short
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                    | dealer | player 1     | player 2     | crib         | starter | before  | after   |
        | exactly-with-the-hand | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 111–100 | 121–106 |
        | exactly-with-the-crib | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 105–100 | 121–106 |
        | stopping-on-120       | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 104–100 | 120–106 |
        | passing-61            | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 58–59   | 74–65   |

  @rule:winning.going-out.at-once
  Rule: The game ends the moment somebody goes out
    That can happen on his heels, on any card of the play, or between two counts of the show. Nothing
    more is scored, however much the loser was about to count.

    @id:winning.going-out.non-dealer-counts-first
    Example: The dealer holds more, but never gets to count it
      Given Player 1 deals
      And the score is 115–115
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then Player 2 counts 4 in the hand
      And the score becomes 116–121
      And Player 2 wins

    @id:winning.going-out.in-the-play
    Example: A fifteen ends the game with six cards unlaid
      Given Player 1 deals
      And the score is 119–120
      And Player 1 holds 8♦ 10♠ 6♣ 4♦
      And Player 2 holds 7♣ K♦ Q♥ 9♠
      And the crib 4♥ 8♥ 10♥ K♠
      And the starter 2♠
      When the cards are laid:
        | player | card | count | pegs | for     |
        | 2      | 7♣   | 7     |      |         |
        | 1      | 8♦   | 15    | 2    | fifteen |
      Then the score becomes 121–120
      And Player 1 wins

    @id:winning.going-out.moments
    Scenario Outline: Going out at every moment, with either player dealing
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                        | dealer | player 1     | player 2     | crib         | starter | before  | after   |
        | heels                     | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | J♠      | 119–120 | 121–120 |
        | heels-from-120            | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦ 10♥ K♠ | J♠      | 120–120 | 120–121 |
        | heels-one-short           | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | J♠      | 118–120 | 120–121 |
        | fifteen                   | 2      | 7♣ K♦ Q♥ 9♠  | 8♦ 10♠ 6♣ 4♦ | 4♥ 8♥ 10♥ K♠ | 2♠      | 120–120 | 120–121 |
        | thirty-one                | 1      | 8♦ 10♠ 6♣ 4♦ | 7♣ K♦ Q♥ 9♠  | 4♥ 8♥ 10♥ K♠ | 2♠      | 117–120 | 121–120 |
        | pair                      | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ Q♥ 8♣ 6♥  | 4♥ 8♦ 10♥ K♠ | 2♠      | 120–119 | 120–121 |
        | run                       | 1      | Q♦ J♦ 6♣ 5♣  | K♣ 9♥ 8♠ 7♠  | 4♥ 6♦ 8♦ 10♥ | 2♥      | 120–117 | 120–121 |
        | before-the-count-is-over  | 1      | 6♦ 4♠ K♠ K♣  | 8♣ 10♥ K♥ K♦ | 4♥ 6♥ 8♦ 10♠ | 2♣      | 118–110 | 121–110 |
        | first-go                  | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 120–120 | 120–121 |
        | second-go                 | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 119–120 | 121–120 |
        | dealers-go                | 1      | 6♦ 4♠ K♠ K♣  | 8♣ 10♥ K♥ K♦ | 4♥ 6♥ 8♦ 10♠ | 2♣      | 120–110 | 121–110 |
        | last-card                 | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 120–118 | 121–120 |
        | last-card-of-player-2     | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 118–120 | 120–121 |
        | non-dealers-hand          | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 115–115 | 121–116 |
        | non-dealers-hand-to-spare | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 100–117 | 101–121 |
        | non-dealer-one-short      | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 115–114 | 121–120 |
        | dealers-hand              | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 114–115 | 120–121 |
        | crib                      | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 100–108 | 106–121 |
