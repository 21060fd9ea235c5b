Feature: The short game
  The `short` rules are the standard six-card game, played half as far.

  @rule:variants.short.target
  Rule: The short game is played to 61
    A loser on 30 or under is skunked. There is no double skunk.

    @id:variants.short.going-out
    Example: The non-dealer reaches 61 first
      Given the short rules
      And Player 1 deals
      And the score is 55–55
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then the score becomes 56–61
      And Player 2 wins

    @id:variants.short.setup
    Example: The deal is the standard one
      Given the short rules
      And Player 1 deals first
      When the cards are dealt
      Then each player gets 6 and throws 2
      And the pack supplies 0 more
      And Player 1 has the crib
      And Player 2 leads
      And Player 2 deals next
      And the head start is 0–0

    @id:variants.short.deals
    Scenario Outline: Near the end of the short game
      Given the short rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                      | dealer | player 1     | player 2     | crib         | starter | before | after |
        | stopping-on-60          | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 44–40  | 60–46 |
        | four-hearts-in-the-crib | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♥ 10♥ K♥ | 2♠      | 0–0    | 1–2   |
        | heels                   | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦ 10♥ K♠ | J♠      | 60–59  | 60–61 |

    @id:variants.short.skunks
    Scenario Outline: The short game's skunk line
      Given the short rules
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>

      Examples:
        | id    | score | winner | result      |
        | on-31 | 61–31 | 1      | not skunked |
        | on-30 | 30–61 | 2      | skunked     |
        | on-0  | 61–0  | 1      | skunked     |
