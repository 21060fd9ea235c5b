Feature: Laying cards
  In the play, the players lay their cards one at a time and score as they go. Scoring here is
  called pegging.

  @rule:play.turns.alternate
  Rule: The non-dealer leads, and the players take turns
    Lay each card face up in front of you, so that you can pick your hand up again afterwards. Call
    out the count: the total of all the cards laid since the count began. The non-dealer is also
    called the pone.

    @id:play.turns.calling-the-count
    Example: Eight cards, laid in three counts
      Given Player 1 deals
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 4♥ 8♦ 10♥ K♠
      And the starter 2♠
      When the cards are laid:
        | player | card | count | pegs | for       |
        | 2      | K♣   | 10    |      |           |
        | 1      | Q♦   | 20    |      |           |
        | 2      | 10♦  | 30    | 1    | go        |
        | 1      | 10♠  | 10    |      |           |
        | 2      | 8♣   | 18    |      |           |
        | 1      | 4♦   | 22    |      |           |
        | 2      | 6♥   | 28    | 1    | go        |
        | 1      | 6♣   | 6     | 1    | last card |
      Then the score becomes 1–2

  @rule:play.turns.limit
  Rule: You must lay a card if you can, but the count may never pass 31
    If none of your cards fits, say "go" and miss your turn.

    @id:play.turns.what-fits
    Example: At 24, only a seven or less will fit
      Given the pile K♣ 8♦ 6♥
      And the hand 4♠ 7♣ 9♥
      When the turn comes
      Then the player may lay 4♠ 7♣

    @id:play.turns.nothing-fits
    Example: At 28, a five is refused
      Given the pile K♣ Q♦ 8♥
      And the hand 5♠ 9♣
      When the turn comes
      Then the player may lay nothing

    @id:play.turns.limits
    Scenario Outline: Right up to the limit
      Given the pile <pile>
      And the hand <hand>
      When the turn comes
      Then the player may lay <cards>

      Examples:
        | id                        | pile      | hand         | cards        |
        | any-card-may-lead         | nothing   | A♣ 5♦ 10♥ K♠ | A♣ 5♦ 10♥ K♠ |
        | court-cards-at-21         | 10♣ 6♦ 5♥ | J♠ Q♠ K♠     | J♠ Q♠ K♠     |
        | no-ten-at-22              | 10♣ 6♦ 6♥ | 9♠ 10♠ K♠    | 9♠           |
        | only-an-ace-at-30         | K♣ Q♦ 10♥ | A♠ 2♠        | A♠           |
        | the-small-card-comes-last | K♣ Q♦ 8♥  | 9♠ 4♣ 3♦     | 3♦           |
