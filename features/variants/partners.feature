Feature: Partners
  In the `partners` rules, four play as two sides. Partners sit opposite each other, so Players 1
  and 3 play against Players 2 and 4.

  @rule:variants.partners.setup
  Rule: Four players get five cards each and throw one
    Those four cards are the dealer's crib. The player on the dealer's left leads.

    @id:variants.partners.setup
    Example: Player 4 deals
      Given the partners rules
      And Player 4 deals first
      When the cards are dealt
      Then each player gets 5 and throws 1
      And the pack supplies 0 more
      And Player 4 has the crib
      And Player 1 leads
      And Player 1 deals next
      And the head start is 0–0

    @id:variants.partners.crib-flush
    Example: The crib's flush still needs the starter
      Given the partners rules
      And the crib 2♥ 4♥ 6♥ 8♥
      And the starter Q♣
      When the crib is counted
      Then it scores 0

  @rule:variants.partners.one-score
  Rule: Partners share one score
    Each player lays and counts their own cards, in turn round the table. The game is to 121, with
    the usual skunk lines at 90 and 60.

    @id:variants.partners.shared-score
    Example: Four hands, two scores
      Given the partners rules
      And Player 1 deals
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And Player 3 holds 8♥ K♦ Q♠ 4♣
      And Player 4 holds Q♥ 6♦ 8♠ K♥
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then Player 2 counts 4 in the hand
      And Player 3 counts 4 in the hand
      And Player 4 counts 4 in the hand
      And Player 1 counts 9 in the hand
      And Player 1 counts 6 in the crib
      And the score becomes 23–9

    @id:variants.partners.deals
    Scenario Outline: The sides count alternately
      Given the partners rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And Player 3 holds <player 3>
      And Player 4 holds <player 4>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                 | dealer | player 1     | player 2     | player 3     | player 4     | crib         | starter | before  | after   |
        | player-4-deals     | 4      | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | Q♥ 6♦ 8♠ K♥  | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0     | 9–23    |
        | heels-for-player-3 | 3      | 8♥ K♦ Q♠ 4♣  | Q♥ 6♦ 8♠ K♥  | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | J♠      | 60–60   | 74–64   |
        | player-3-goes-out  | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | Q♥ 6♦ 8♠ K♥  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 113–113 | 121–118 |
        | player-4-goes-out  | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | Q♥ 6♦ 8♠ K♥  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 110–112 | 118–121 |

    @id:variants.partners.skunks
    Scenario Outline: Skunks between sides
      Given the partners rules
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>

      Examples:
        | id    | score  | winner | result         |
        | on-91 | 121–91 | 1      | not skunked    |
        | on-90 | 90–121 | 2      | skunked        |
        | on-61 | 121–61 | 1      | skunked        |
        | on-60 | 121–60 | 1      | double skunked |
