Feature: Five-card cribbage
  The `five-card` rules are the oldest form of the game, for two players.

  @rule:variants.five-card.setup
  Rule: Each player gets five cards and throws two, and the first non-dealer starts on three
    The head start makes up for the other player having the first crib. It is taken once a game.

    @id:variants.five-card.first-deal
    Example: The first deal
      Given the five-card rules
      And Player 1 deals first
      When the cards are dealt
      Then each player gets 5 and throws 2
      And the pack supplies 0 more
      And Player 1 has the crib
      And Player 2 leads
      And the head start is 0–3

    @id:variants.five-card.other-first-dealer
    Example: If Player 2 deals first, Player 1 has the head start
      Given the five-card rules
      And Player 2 deals first
      When the cards are dealt
      Then the head start is 3–0

    @id:variants.five-card.later-deal
    Example: A later deal has no head start
      Given the five-card rules
      And Player 2 deals
      When the cards are dealt
      Then the head start is 0–0

    @id:variants.five-card.throw
    Example: Three cards are kept
      Given the five-card rules
      And the hand 4♣ 5♦ 6♥ J♠ 2♣
      When the player throws J♠ 2♣
      Then the player keeps 4♣ 5♦ 6♥

  @rule:variants.five-card.one-count
  Rule: The play stops after one count
    The go or the 31 is paid, and that is the end of the play. Cards left unlaid still count in
    the show.

    @id:variants.five-card.one-count
    Example: The seven and the eight are never laid
      Given the five-card rules
      And Player 1 deals
      And Player 1 holds Q♦ 2♠ 8♥
      And Player 2 holds K♣ 9♥ 7♦
      And the crib 2♥ 4♥ 6♦ 8♠
      And the starter 10♣
      When the cards are laid:
        | player | card | count | pegs | for        |
        | 2      | K♣   | 10    |      |            |
        | 1      | Q♦   | 20    |      |            |
        | 2      | 9♥   | 29    |      |            |
        | 1      | 2♠   | 31    | 2    | thirty-one |
      Then the score becomes 2–0

    @id:variants.five-card.deals
    Scenario Outline: One count, then the show
      Given the five-card rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                     | dealer | player 1   | player 2   | crib         | starter | before | after |
        | carrying-on-after-a-go | 1      | 8♦ A♠ A♥   | K♣ Q♥ 10♠  | 4♥ 6♦ 8♠ 10♥ | 2♣      | 0–0    | 5–0   |
        | all-six-laid           | 1      | 4♣ 6♦ 2♦   | 2♣ 2♥ 4♦   | 8♣ 10♦ Q♥ 6♠ | K♠      | 0–0    | 1–2   |
        | unlaid-cards-count     | 2      | 7♠ 8♦ 6♥   | 10♥ 5♠ 10♣ | Q♥ 9♣ A♥ 4♦  | Q♣      | 20–20  | 25–35 |
        | heels                  | 1      | Q♦ 2♠ 8♥   | K♣ 9♥ 7♦   | 2♥ 4♥ 6♦ 8♠  | J♣      | 0–0    | 4–0   |
        | out-at-61              | 1      | 10♥ 5♠ 10♣ | 7♠ 8♦ 6♥   | Q♥ 9♣ A♥ 4♦  | Q♣      | 55–56  | 56–61 |

  @rule:variants.five-card.flush
  Rule: A three-card hand of one suit is a flush
    It scores three, or four with the starter. The crib has four cards, and its flush needs the
    starter as usual. The best hand is 20.

    @id:variants.five-card.flush-of-three
    Example: Three hearts
      Given the five-card rules
      And the hand 2♥ 4♥ 8♥
      And the starter K♠
      When the hand is counted
      Then it scores 3:
        | combination | cards    | points |
        | flush       | 2♥ 4♥ 8♥ | 3      |

    @id:variants.five-card.hands
    Scenario Outline: Hands of three cards
      Given the five-card rules
      And the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                     | hand     | starter | points |
        | flush-with-the-starter | 2♥ 4♥ 8♥ | K♥      | 4      |
        | two-and-the-starter    | 2♥ 4♥ 8♠ | K♥      | 0      |
        | double-run-and-nobs    | J♥ Q♦ K♣ | K♥      | 9      |
        | best-hand              | 5♣ 5♦ 5♥ | 5♠      | 20     |

    @id:variants.five-card.cribs
    Scenario Outline: The crib is a card longer than the hand
      Given the five-card rules
      And the crib <crib>
      And the starter <starter>
      When the crib is counted
      Then it scores <points>

      Examples:
        | id                           | crib        | starter | points |
        | four-hearts                  | 2♥ 4♥ 6♥ 8♥ | K♠      | 0      |
        | three-hearts-and-the-starter | 2♥ 4♥ 6♥ 8♠ | K♥      | 0      |
        | five-hearts                  | 2♥ 4♥ 6♥ 8♥ | K♥      | 5      |

  @rule:variants.five-card.target
  Rule: Five-card cribbage is played to 61
    A loser on 30 or under is skunked. There is no double skunk.

    @id:variants.five-card.skunks
    Scenario Outline: The five-card skunk line
      Given the five-card rules
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>

      Examples:
        | id    | score | winner | result      |
        | on-31 | 61–31 | 1      | not skunked |
        | on-30 | 30–61 | 2      | skunked     |
        | on-3  | 61–3  | 1      | skunked     |
