Feature: Other published deals
  Deals that others have written up, replayed here to the same scores.

  @rule:examples.published.lopsided
  Rule: One deal can be worth half the board
    This deal is from Cribbage Corner. The suits are our own choice.

    @id:examples.published.lopsided
    Example: 59 to the dealer, and 2 in reply
      Given Player 1 deals
      And Player 1 holds 5♣ 6♦ 4♥ 4♠
      And Player 2 holds Q♣ 10♦ 2♥ 4♣
      And the crib 7♣ 7♦ 8♥ 8♠
      And the starter 6♠
      When the cards are laid:
        | player | card | count | pegs | for                        |
        | 2      | Q♣   | 10    |      |                            |
        | 1      | 5♣   | 15    | 2    | fifteen                    |
        | 2      | 10♦  | 25    |      |                            |
        | 1      | 6♦   | 31    | 2    | thirty-one                 |
        | 2      | 2♥   | 2     |      |                            |
        | 1      | 4♥   | 6     |      |                            |
        | 2      | 4♣   | 10    | 2    | pair                       |
        | 1      | 4♠   | 14    | 7    | three of a kind, last card |
      Then Player 2 counts 0 in the hand
      And Player 1 counts 24 in the hand
      And Player 1 counts 24 in the crib
      And the score becomes 59–2

  @rule:examples.published.hoyle
  Rule: In five-card cribbage, the crib is a large part of the score
    This first deal of a game is from *Hoyle's Games Modernized* (1909). Player 2 begins with the
    head start of three.

    @id:examples.published.hoyle
    Example: 15 to the dealer, and 5 in reply
      Given the five-card rules
      And Player 1 deals
      And the score is 0–3
      And Player 1 holds 10♥ 5♠ 10♣
      And Player 2 holds 7♠ 8♦ 6♥
      And the crib Q♥ 9♣ A♥ 4♦
      And the starter Q♣
      When the cards are laid:
        | player | card | count | pegs | for |
        | 2      | 7♠   | 7     |      |     |
        | 1      | 10♥  | 17    |      |     |
        | 2      | 8♦   | 25    |      |     |
        | 1      | 5♠   | 30    | 1    | go  |
      Then Player 2 counts 5 in the hand
      And Player 1 counts 8 in the hand
      And Player 1 counts 6 in the crib
      And the score becomes 15–8
