Feature: The starter
  Once the crib is made, the non-dealer cuts the pack and the dealer turns up the top card. This is
  the starter.

  @rule:deal.starter.shared
  Rule: The starter joins every hand in the show, and takes no part in the play
    It stays face up on the pack. Both hands and the crib count it as their fifth card.

    @id:deal.starter.not-in-the-play
    Example: A five is turned, but the king that is led makes only ten
      Given Player 1 deals
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 4♥ 8♦ 10♥ K♠
      And the starter 5♠
      When the deal is played out
      Then Player 2 counts 4 in the hand
      And Player 1 counts 9 in the hand
      And Player 1 counts 4 in the crib
      And the score becomes 14–6

    @id:deal.starter.no-nobs-in-the-play
    Example: His nobs scores in the show, not when the jack is laid
      Given Player 1 deals
      And Player 1 holds 10♠ Q♦ 4♦ 6♣
      And Player 2 holds J♠ K♣ 8♣ 6♥
      And the crib 4♥ 8♦ 10♥ K♠
      And the starter 2♠
      When the deal is played out
      Then Player 2 counts 1 in the hand
      And the score becomes 1–3

  @rule:deal.starter.heels
  Rule: A jack turned as the starter scores two for the dealer
    This is called "two for his heels". The dealer pegs it at once, before any card is laid.

    @id:deal.starter.his-heels
    Example: Two for his heels
      Given Player 1 deals
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 4♥ 8♦ 10♥ K♠
      And the starter J♠
      When the deal is played out
      Then Player 1 pegs 2 for his heels
      And the score becomes 6–2

    @id:deal.starter.turned
    Scenario Outline: Any jack is his heels, and no other card is
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id               | dealer | player 1     | player 2     | crib         | starter | before | after |
        | jack-of-clubs    | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | J♣      | 0–0    | 6–2   |
        | jack-of-diamonds | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦ 10♥ K♠ | J♦      | 0–0    | 2–6   |
        | jack-of-hearts   | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦ 10♥ K♠ | J♥      | 50–70  | 52–76 |
        | queen            | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | Q♠      | 0–0    | 3–2   |
        | king             | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | K♥      | 0–0    | 3–4   |
        | ten              | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | 10♣     | 0–0    | 5–4   |
