Feature: The order of the show
  When the last card has been laid, the players pick their cards up again and count them.

  @rule:show.order.non-dealer-first
  Rule: The non-dealer counts first, then the dealer, and the crib comes last
    With more players, counting starts at the dealer's left and goes round. Each hand is pegged
    before the next is counted. Near the end of a game, this order can decide the winner.

    @id:show.order.three-counts
    Example: Three counts, one after another
      Given Player 1 deals
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then Player 2 counts 4 in the hand
      And Player 1 counts 9 in the hand
      And Player 1 counts 6 in the crib
      And the score becomes 16–6

    @id:show.order.deals
    Scenario Outline: The crib is the dealer's, and only the crib is counted as one
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                      | dealer | player 1     | player 2     | crib         | starter | before | after |
        | player-2-deals          | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0    | 6–16  |
        | later-in-the-game       | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 30–41  | 46–47 |
        | four-hearts-in-the-crib | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♥ 10♥ K♥ | 2♠      | 0–0    | 1–2   |
        | five-hearts-in-the-crib | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♥ 10♥ K♥ | 2♥      | 0–0    | 6–2   |
        | non-dealers-flush       | 1      | Q♦ 10♠ 4♦ 6♦ | K♣ 10♣ 8♣ 6♣ | 4♥ 8♦ 10♥ K♠ | 2♠      | 0–0    | 1–6   |
        | dealers-flush           | 1      | Q♦ 10♦ 4♦ 6♦ | K♣ 10♠ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | 2♠      | 0–0    | 5–2   |
        | nobs-in-the-crib        | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ J♠ K♠  | 2♠      | 0–0    | 2–2   |
