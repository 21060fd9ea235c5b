Feature: Matches and tournaments
  One game is seldom the end of it.

  @rule:table.matches.next-game
  Rule: The loser usually deals first in the next game
    Custom varies, and some take it in turns instead. Agree before you start, because the first
    dealer has the first crib and so wins a little more often.

    *Source: custom.*

  @rule:table.matches.game-points
  Rule: A tournament gives two game points for a win, three for a skunk and none for a loss
    A double skunk earns no more than a skunk. A match in this rulebook is scored differently: one
    for a win, two for a skunk and three for a double skunk.

    *Source: reported, by two ACC clubs.*

    @id:table.matches.a-win
    Example: A win by twenty earns two game points
      When the score reaches 121–101
      Then Player 1 wins
      And the win is worth 1 in a match and 2 in ACC play

    @id:table.matches.wins
    Scenario Outline: A narrow win, a skunk and a double skunk
      When the score reaches <score>
      Then Player <winner> wins
      And the win is worth <match> in a match and <acc> in ACC play

      Examples:
        | id             | score   | winner | match | acc |
        | by-two-holes   | 119–121 | 2      | 1     | 2   |
        | a-skunk        | 121–84  | 1      | 2     | 3   |
        | a-double-skunk | 58–121  | 2      | 3     | 3   |

  @rule:table.matches.ranking
  Rule: Players are ranked by game points, then by games won, then by spread
    Your spread is the total of your winning margins, less the total of your losing ones. Win by 20
    and by 5, lose by 12, and you have four game points, two wins and a spread of 13.

    *Source: reported, by two ACC clubs.*
