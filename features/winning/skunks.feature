Feature: Skunks and match points
  A heavy defeat has a name, and in a match of several games it costs more.

  @rule:winning.skunks.lines
  Rule: A loser on 90 or under is skunked, and on 60 or under double skunked
    A skunk is also called a lurch. In a match, a win is worth one point, a skunk two and a double
    skunk three. Qualifying play in the American Cribbage Congress (ACC) gives two for a win and
    three for any skunk.

    @id:winning.skunks.skunk
    Example: Skunked by one hole
      When the score reaches 121–90
      Then Player 1 wins
      And the loser is skunked
      And the win is worth 2 in a match and 3 in ACC play

    @id:winning.skunks.lines
    Scenario Outline: Either side of each line
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>
      And the win is worth <match> in a match and <acc> in ACC play

      Examples:
        | id     | score   | winner | result         | match | acc |
        | on-120 | 120–121 | 2      | not skunked    | 1     | 2   |
        | on-91  | 121–91  | 1      | not skunked    | 1     | 2   |
        | on-90  | 90–121  | 2      | skunked        | 2     | 3   |
        | on-61  | 121–61  | 1      | skunked        | 2     | 3   |
        | on-60  | 60–121  | 2      | double skunked | 3     | 3   |
        | on-55  | 121–55  | 1      | double skunked | 3     | 3   |
        | on-0   | 121–0   | 1      | double skunked | 3     | 3   |
