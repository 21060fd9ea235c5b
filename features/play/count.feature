Feature: Fifteen and thirty-one
  Two counts are worth points to the player who makes them.

  @rule:play.count.fifteen
  Rule: Bringing the count to fifteen scores two
    Only the whole count matters here. You cannot pick out some of the cards, as you do in the show.

    @id:play.count.fifteen
    Example: An eight on a seven
      Given the pile 7♣
      When 8♦ is laid
      Then it scores 2:
        | combination | cards | points |
        | fifteen     | 7♣ 8♦ | 2      |

    @id:play.count.not-part-of-the-pile
    Example: Seven and eight score nothing when the count is 25
      Given the pile 10♣ 7♦
      When 8♥ is laid
      Then it scores 0

    @id:play.count.fifteens
    Scenario Outline: Fifteen exactly, by any number of cards
      Given the pile <pile>
      When <card> is laid
      Then it scores <points>

      Examples:
        | id                    | pile        | card | points |
        | a-lead-scores-nothing | nothing     | 5♣   | 0      |
        | five-on-a-king        | K♣          | 5♦   | 2      |
        | jack-on-a-five        | 5♦          | J♣   | 2      |
        | three-cards           | 2♣ 4♦       | 9♥   | 2      |
        | ace-is-one            | 4♣ Q♦       | A♥   | 2      |
        | five-cards            | A♣ 2♦ 4♥ A♠ | 7♣   | 2      |
        | ace-is-not-eleven     | 4♣          | A♥   | 0      |
        | jack-is-not-eleven    | J♣          | 4♥   | 0      |
        | fourteen              | 8♣          | 6♦   | 0      |
        | sixteen               | 9♣          | 7♦   | 0      |
        | not-paid-again        | 7♣ 8♦       | 2♥   | 0      |
        | thirty                | K♣ Q♦       | 10♥  | 0      |

  @rule:play.count.thirty-one
  Rule: Bringing the count to 31 scores two, and nothing more for the go
    The count then starts again from nothing, and the other player leads.

    @id:play.count.thirty-one
    Example: A two at 29
      Given the pile K♣ Q♦ 9♥
      When 2♠ is laid
      Then it scores 2:
        | combination | cards       | points |
        | thirty-one  | K♣ Q♦ 9♥ 2♠ | 2      |

    @id:play.count.twice-to-thirty-one
    Example: Each 31 scores just two, even with the very last card
      Given Player 1 deals
      And Player 1 holds Q♦ 2♠ 6♣ 8♥
      And Player 2 holds K♣ 9♥ 7♦ Q♥
      And the crib 2♥ 4♥ 6♦ 8♠
      And the starter 10♣
      When the cards are laid:
        | player | card | count | pegs | for        |
        | 2      | K♣   | 10    |      |            |
        | 1      | Q♦   | 20    |      |            |
        | 2      | 9♥   | 29    |      |            |
        | 1      | 2♠   | 31    | 2    | thirty-one |
        | 2      | 7♦   | 7     |      |            |
        | 1      | 6♣   | 13    |      |            |
        | 2      | Q♥   | 23    |      |            |
        | 1      | 8♥   | 31    | 2    | thirty-one |
      Then the score becomes 4–0

    @id:play.count.deals
    Scenario Outline: The play goes on after 31
      Given Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                             | dealer | player 1     | player 2    | crib        | starter | before | after |
        | player-1-deals                 | 1      | Q♦ 2♠ 6♣ 4♦  | K♣ 9♥ 7♦ Q♥ | 2♥ 4♥ 6♦ 8♠ | 10♣     | 0–0    | 3–0   |
        | player-2-deals                 | 2      | K♣ 9♥ 7♦ Q♥  | Q♦ 2♠ 6♣ 4♦ | 2♥ 4♥ 6♦ 8♠ | 10♣     | 0–0    | 0–3   |
        | non-dealer-makes-31-after-a-go | 1      | Q♦ 10♠ 8♦ 6♣ | K♣ 9♥ 2♦ Q♥ | 2♥ 4♥ 6♦ 8♠ | 10♣     | 0–0    | 4–2   |

  @rule:play.count.add-up
  Rule: One card pegs everything that it makes
    A fifteen or a 31 is added to any pair or run made by the same card. Suits never score in the
    play: there is no flush and no nobs.

    @id:play.count.fifteen-and-run
    Example: Fifteen and a run
      Given the pile 4♣ 6♦
      When 5♥ is laid
      Then it scores 5:
        | combination | cards    | points |
        | fifteen     | 4♣ 6♦ 5♥ | 2      |
        | run         | 4♣ 6♦ 5♥ | 3      |

    @id:play.count.together
    Scenario Outline: Two scores with one card, and none for suits
      Given the pile <pile>
      When <card> is laid
      Then it scores <points>

      Examples:
        | id                            | pile        | card | points |
        | fifteen-and-pair              | 7♣ 4♦       | 4♥   | 4      |
        | fifteen-and-three-of-a-kind   | 5♣ 5♦       | 5♥   | 8      |
        | fifteen-and-four-of-a-kind    | 7♣ 2♣ 2♦ 2♥ | 2♠   | 14     |
        | fifteen-and-run-of-five       | A♣ 2♦ 3♥ 4♠ | 5♣   | 7      |
        | thirty-one-and-pair           | K♣ 9♦ 6♥    | 6♠   | 4      |
        | thirty-one-and-four-of-a-kind | 3♣ 7♣ 7♦ 7♥ | 7♠   | 14     |
        | thirty-one-and-run            | K♣ 9♦ 4♥ 5♠ | 3♥   | 5      |
        | thirty-one-with-an-ace        | K♣ Q♦ 10♥   | A♠   | 2      |
        | thirty-one-with-a-king        | 9♣ 4♦ 8♥    | K♠   | 2      |
        | four-hearts                   | 2♥ 4♥ 6♥    | 8♥   | 0      |
        | five-spades                   | 2♠ 4♠ 6♠ 8♠ | J♠   | 0      |
