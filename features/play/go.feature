Feature: The go
  Most counts stop short of 31, because nobody has a card small enough.

  @rule:play.go.one-point
  Rule: When nobody can lay a card, the last to lay one scores one
    This is "one for the go". The cards laid are turned face down and a new count begins, led by
    the next player to the left who still has cards.

    @id:play.go.the-other-player-leads
    Example: Player 2 takes the go at 29, so Player 1 leads
      Given Player 1 deals
      And Player 1 holds Q♦ J♦ 6♣ 5♣
      And Player 2 holds K♣ 9♥ 8♠ 7♠
      And the crib 4♥ 6♦ 8♦ 10♥
      And the starter 2♥
      When the cards are laid:
        | player | card | count | pegs | for             |
        | 2      | K♣   | 10    |      |                 |
        | 1      | Q♦   | 20    |      |                 |
        | 2      | 9♥   | 29    | 1    | go              |
        | 1      | J♦   | 10    |      |                 |
        | 2      | 8♠   | 18    |      |                 |
        | 1      | 6♣   | 24    |      |                 |
        | 2      | 7♠   | 31    | 5    | thirty-one, run |
        | 1      | 5♣   | 5     | 1    | last card       |
      Then the score becomes 5–11

    @id:play.go.deals
    Scenario Outline: The go is added to whatever the card makes
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id             | dealer | player 1     | player 2    | crib         | starter | before | after |
        | player-2-deals | 2      | K♣ 9♥ 8♠ 7♠  | Q♦ J♦ 6♣ 5♣ | 4♥ 6♦ 8♦ 10♥ | 2♥      | 0–0    | 11–5  |
        | go-with-a-pair | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ Q♥ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | 2♠      | 0–0    | 1–4   |
        | go-with-a-run  | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ J♥ 8♣ 6♥ | 4♥ 8♦ 10♥ K♠ | 2♠      | 0–0    | 1–5   |

  @rule:play.go.carry-on
  Rule: After one player says go, the other lays every card that fits
    Laying two or three cards in a row is right, not a mistake. They score as usual, so you can pair
    your own card. A player who has run out of cards is passed over in the same way.

    @id:play.go.three-cards-in-a-row
    Example: Player 2 cannot go, so Player 1 lays ace after ace
      Given Player 1 deals
      And Player 1 holds 8♦ A♠ A♥ A♦
      And Player 2 holds K♣ Q♥ J♠ 10♠
      And the crib 4♥ 6♦ 8♠ 10♥
      And the starter 2♣
      When the cards are laid:
        | player | card | count | pegs | for                         |
        | 2      | K♣   | 10    |      |                             |
        | 1      | 8♦   | 18    |      |                             |
        | 2      | Q♥   | 28    |      |                             |
        | 1      | A♠   | 29    |      |                             |
        | 1      | A♥   | 30    | 2    | pair                        |
        | 1      | A♦   | 31    | 8    | thirty-one, three of a kind |
        | 2      | J♠   | 10    |      |                             |
        | 2      | 10♠  | 20    | 1    | last card                   |
      Then the score becomes 16–5

    @id:play.go.out-of-cards
    Example: Player 1 runs out of cards, and Player 2 finishes alone
      Given Player 1 deals
      And Player 1 holds 2♣ 4♥ A♠ 2♦
      And Player 2 holds K♣ Q♦ J♥ 10♠
      And the crib 4♦ 6♦ 10♥ Q♥
      And the starter 7♣
      When the cards are laid:
        | player | card | count | pegs | for       |
        | 2      | K♣   | 10    |      |           |
        | 1      | 2♣   | 12    |      |           |
        | 2      | Q♦   | 22    |      |           |
        | 1      | 4♥   | 26    |      |           |
        | 1      | A♠   | 27    |      |           |
        | 1      | 2♦   | 29    | 1    | go        |
        | 2      | J♥   | 10    |      |           |
        | 2      | 10♠  | 20    | 1    | last card |
      Then the score becomes 5–5

    @id:play.go.alone
    Scenario Outline: Scoring with your own cards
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
        | a-run-of-your-own       | 1      | 4♦ A♥ 2♠ 3♣  | K♣ Q♥ 10♦ 8♣ | 2♥ 4♥ 8♦ 10♥ | 6♠      | 0–0    | 10–1  |
        | player-2-lays-the-aces  | 2      | K♣ Q♥ J♠ 10♠ | 8♦ A♠ A♥ A♦  | 4♥ 6♦ 8♠ 10♥ | 2♣      | 0–0    | 5–16  |
        | the-non-dealer-runs-out | 1      | Q♦ K♦ K♥ 8♠  | 10♣ 4♣ 2♦ 4♠ | 2♥ 4♥ 8♦ 10♥ | 6♠      | 0–0    | 5–3   |
        | a-later-card-fits       | 1      | 8♦ 10♠ 6♣ 4♦ | 7♣ K♦ Q♥ 9♠  | 4♥ 8♥ 10♥ K♠ | 2♠      | 0–0    | 5–1   |

  @rule:play.go.last-card
  Rule: The last card of the play scores one
    It is the go of the final count, so it is paid once. It is added to anything else that the card
    makes, except that 31 still scores just two.

    @id:play.go.last-card-makes-fifteen
    Example: Fifteen with the last card scores three
      Given Player 1 deals
      And Player 1 holds 10♠ K♦ Q♠ 7♦
      And Player 2 holds K♣ Q♥ 10♦ 8♣
      And the crib 4♥ 6♦ 8♦ 10♥
      And the starter 2♠
      When the cards are laid:
        | player | card | count | pegs | for                |
        | 2      | K♣   | 10    |      |                    |
        | 1      | 10♠  | 20    |      |                    |
        | 2      | Q♥   | 30    | 1    | go                 |
        | 1      | K♦   | 10    |      |                    |
        | 2      | 10♦  | 20    |      |                    |
        | 1      | Q♠   | 30    | 1    | go                 |
        | 2      | 8♣   | 8     |      |                    |
        | 1      | 7♦   | 15    | 3    | fifteen, last card |
      Then the score becomes 4–1

    @id:play.go.last-cards
    Scenario Outline: More last cards
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                     | dealer | player 1     | player 2     | crib         | starter | before | after |
        | a-pair                 | 1      | 10♠ K♦ Q♠ 8♥ | K♣ Q♥ 10♦ 8♣ | 4♥ 6♦ 8♦ 10♥ | 2♠      | 0–0    | 4–1   |
        | all-eight-in-one-count | 1      | 4♣ 6♦ 2♦ 6♥  | 2♣ 2♥ 4♦ 4♠  | 8♣ 10♦ Q♥ 6♠ | K♠      | 0–0    | 3–4   |

  @rule:play.go.fresh-start
  Rule: Nothing scores across a new count
    Cards that have been turned face down make no pairs or runs with the cards that follow.

    @id:play.go.fourth-king
    Example: The fourth king comes too late
      Given Player 1 deals
      And Player 1 holds 6♦ 4♠ K♠ K♣
      And Player 2 holds 8♣ 10♥ K♥ K♦
      And the crib 4♥ 6♥ 8♦ 10♠
      And the starter 2♣
      When the cards are laid:
        | player | card | count | pegs | for                 |
        | 2      | 8♣   | 8     |      |                     |
        | 1      | 6♦   | 14    |      |                     |
        | 2      | 10♥  | 24    |      |                     |
        | 1      | 4♠   | 28    | 1    | go                  |
        | 2      | K♥   | 10    |      |                     |
        | 1      | K♠   | 20    | 2    | pair                |
        | 2      | K♦   | 30    | 7    | three of a kind, go |
        | 1      | K♣   | 10    | 1    | last card           |
      Then the score becomes 6–9

    @id:play.go.across
    Scenario Outline: After a go and after 31 alike
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                | dealer | player 1     | player 2     | crib         | starter | before | after |
        | no-run-after-a-go | 1      | 10♦ 8♣ 4♦ 6♠ | K♣ 9♥ Q♥ 7♦  | 4♥ 6♦ 8♦ 10♥ | 2♠      | 0–0    | 1–2   |
        | no-pair-after-31  | 1      | Q♦ 2♠ 6♣ 4♦  | K♣ 9♥ 2♦ Q♥  | 2♥ 4♥ 6♦ 8♠  | 10♣     | 0–0    | 3–0   |
        | no-run-after-31   | 1      | Q♦ 6♠ K♦ 10♥ | 10♣ 5♥ 7♦ Q♥ | 2♥ 4♥ 6♦ Q♠  | 2♣      | 0–0    | 5–5   |
