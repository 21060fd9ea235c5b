Feature: The end of the game
  These house rules change where a game ends, and who has won it.

  @rule:house.board.target
  Rule: A game can be played to any target
    Set `target` to the number of points that wins.

    @id:house.board.out-at-91
    Example: The non-dealer goes out at 91
      Given the house rule target = 91
      And Player 1 deals
      And the score is 85–85
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then the score becomes 86–91
      And Player 2 wins

    @id:house.board.targets
    Scenario Outline: Short of the target, and on it
      Given the house rule target = <target>
      When the score reaches <score>
      Then <result>

      Examples:
        | id          | target | score   | result         |
        | on-31       | 31     | 31–20   | Player 1 wins  |
        | short-of-91 | 91     | 90–75   | nobody has won |
        | on-91       | 91     | 75–91   | Player 2 wins  |
        | only-on-121 | 241    | 121–100 | nobody has won |

  @rule:house.board.skunks
  Rule: The skunk lines can be moved, added or taken away
    A loser on or under `skunk` is skunked, and likewise for `double_skunk` and `triple_skunk`. Set
    one to `false` to play without it. A triple skunk is worth 4 in a match.

    @id:house.board.triple-skunk
    Example: A loser on 30 is triple skunked
      Given the house rule triple_skunk = 30
      When the score reaches 121–30
      Then the loser is triple skunked
      And the win is worth 4 in a match and 3 in ACC play

    @id:house.board.lines
    Scenario Outline: On a line, and just past it
      Given the house rule <setting>
      When the score reaches <score>
      Then the loser is <result>

      Examples:
        | id                   | setting              | score  | result         |
        | on-a-moved-line      | skunk = 75           | 121–75 | skunked        |
        | past-a-moved-line    | skunk = 75           | 76–121 | not skunked    |
        | past-the-triple-line | triple_skunk = 30    | 121–31 | double skunked |
        | no-double-skunk      | double_skunk = false | 121–40 | skunked        |
        | no-skunks            | skunk = false        | 121–40 | not skunked    |

  @rule:house.board.stinkhole
  Rule: In the stinkhole, heels, a go and last card peg nothing
    With `stinkhole = true`, a player who is one hole from the target must go out with a fifteen,
    31, a pair, a run or a hand. A card's own points are pegged before its go, so they can put you
    in the stinkhole.

    @id:house.board.stuck-on-a-go
    Example: Two goes leave the non-dealer on 120
      Given the house rule stinkhole = true
      And Player 1 deals
      And the score is 100–120
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 4♥ 8♦ 10♥ K♠
      And the starter 2♠
      When the deal is played out
      Then the score becomes 101–120
      And nobody has won

    @id:house.board.out-on-a-fifteen
    Example: A fifteen still wins
      Given the house rule stinkhole = true
      And the score is 120–118
      And Player 1 holds 8♦ 10♠ 6♣ 4♦
      And Player 2 holds 7♣ K♦ Q♥ 9♠
      And the crib 4♥ 8♥ 10♥ K♠
      And the starter 2♠
      When the cards are laid:
        | player | card | count | pegs | for     |
        | 2      | 7♣   | 7     |      |         |
        | 1      | 8♦   | 15    | 2    | fifteen |
      Then the score becomes 121–118

    @id:house.board.stinkholes
    Scenario Outline: Into the stinkhole, and out of it
      Given the house rule stinkhole = true
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                           | player 1     | player 2     | crib         | starter | before  | after   |
        | stuck-on-last-card           | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | 2♠      | 120–100 | 120–102 |
        | one-go-in-and-none-out       | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | 2♠      | 100–119 | 101–120 |
        | no-heels-but-out-in-the-show | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 2♥ K♠  | J♠      | 120–100 | 121–102 |
        | heels-from-119               | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 2♥ K♠  | J♠      | 119–100 | 121–100 |
        | out-on-31                    | A♦ 10♠ 4♦ 6♣ | K♣ Q♥ 8♣ 6♥  | 4♥ 8♦ 10♥ K♠ | 2♠      | 120–100 | 121–100 |
        | a-pair-in-and-no-go-out      | Q♦ 10♠ 4♦ 6♣ | K♣ Q♥ 8♣ 6♥  | 4♥ 8♦ 10♥ K♠ | 2♠      | 100–118 | 101–120 |

  @rule:house.board.lowball
  Rule: In lowball, the first to reach the target loses
    With `lowball = true`, everything scores as usual and you try not to. It is for two sides only.
    The loser is skunked if the winner is still on or under the skunk line.

    @id:house.board.forced-out
    Example: A go that cannot be refused loses the game
      Given the house rule lowball = true
      And Player 1 deals
      And the score is 100–120
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 4♥ 8♦ 10♥ K♠
      And the starter 2♠
      When the deal is played out
      Then the score becomes 100–121
      And Player 1 wins

    @id:house.board.lowball-results
    Scenario Outline: The lower score wins
      Given the house rule lowball = true
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>

      Examples:
        | id          | score   | winner | result      |
        | close       | 121–115 | 2      | not skunked |
        | on-the-line | 90–121  | 1      | skunked     |
