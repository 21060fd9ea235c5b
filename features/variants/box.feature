Feature: The box game
  The `box` rules are a family game for two, three or four, each playing alone. It has its own
  words: the crib is the box, and the starter is the turnover card. It is not the same game as
  traditional five-card cribbage.

  @rule:variants.box.setup
  Rule: Each player gets five cards and throws one into the box
    The box always has four cards, so with two or three players the pack makes up the rest. The
    player on the dealer's left has the box and lays the first card. After each deal, the deal and
    the box both move one place to the left.

    @id:variants.box.three-players
    Example: Three players need one card from the pack
      Given the box rules
      And 3 players
      And Player 1 deals first
      When the cards are dealt
      Then each player gets 5 and throws 1
      And the pack supplies 1 more
      And Player 2 has the box
      And Player 2 leads
      And Player 2 deals next
      And the head start is 0–0–0

    @id:variants.box.seats
    Scenario Outline: The box goes round the table
      Given the box rules
      And <players> players
      And Player <dealer> deals
      When the cards are dealt
      Then each player gets 5 and throws 1
      And the pack supplies <added> more
      And Player <left> has the box
      And Player <left> leads
      And Player <left> deals next

      Examples:
        | id               | players | dealer | added | left |
        | two-first-deal   | 2       | 1      | 2     | 2    |
        | two-second-deal  | 2       | 2      | 2     | 1    |
        | three-third-deal | 3       | 3      | 1     | 1    |
        | four-second-deal | 4       | 2      | 0     | 3    |
        | four-fourth-deal | 4       | 4      | 0     | 1    |

    @id:variants.box.throw-one
    Example: One card goes face down into the box
      Given the box rules
      And the hand 4♣ 5♦ 6♥ J♠ 2♣
      When the player throws 2♣
      Then the player keeps 4♣ 5♦ 6♥ J♠

    @id:variants.box.throw-two
    Example: Two cards are too many
      Given the box rules
      And the hand 4♣ 5♦ 6♥ J♠ 2♣
      When the player throws J♠ 2♣
      Then the throw is refused

  @rule:variants.box.turnover
  Rule: A jack as the turnover card scores two for the owner of the box
    Anyone may cut the pack. The owner of the box turns the card up, and pegs the two at once.

    @id:variants.box.jack-turned
    Example: Player 1 deals, so the jack is Player 2's
      Given the box rules
      And Player 1 deals
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the box 4♥ 8♦ 10♥ K♠
      And the turnover card J♠
      When the deal is played out
      Then Player 2 pegs 2 for his heels
      And the score becomes 4–4

  @rule:variants.box.play
  Rule: The play goes round to the left, skipping anyone who cannot lay a card
    Pegging is as in the standard game. A pair is made with the card before, whoever laid it.
    The player who ends a count takes one, or two for exactly 31, and the next player leads.

    @id:variants.box.a-whole-deal
    Example: A deal for two, from "nine" and "thirteen" to the box
      Given the box rules
      And Player 1 deals
      And Player 1 is dealt 4♦ 10♠ Q♦ 6♣ 8♦ and throws 8♦
      And Player 2 is dealt 9♣ K♣ 2♥ 2♦ 7♥ and throws 7♥
      And the pack adds 10♥ 3♠ to the box
      And the turnover card K♥
      When the cards are laid:
        | player | card | count | pegs | for        |
        | 2      | 9♣   | 9     |      |            |
        | 1      | 4♦   | 13    |      |            |
        | 2      | K♣   | 23    |      |            |
        | 1      | 6♣   | 29    |      |            |
        | 2      | 2♥   | 31    | 2    | thirty-one |
        | 1      | 10♠  | 10    |      |            |
        | 2      | 2♦   | 12    |      |            |
        | 1      | Q♦   | 22    | 1    | last card  |
      Then Player 1 counts 0 in the hand
      And Player 2 counts 4 in the hand
      And Player 2 counts 2 in the box
      And the score becomes 1–8

    @id:variants.box.pairing-your-own-card
    Example: Player 3 pairs their own ace when the others cannot go
      Given the box rules
      And Player 1 deals
      And Player 1 holds 4♦ 8♥ 9♣ Q♣
      And Player 2 holds K♣ 10♦ 8♣ Q♥
      And Player 3 holds Q♠ A♦ A♣ K♦
      And the box 4♥ 6♦ 10♥ K♠
      And the turnover card 2♠
      When the cards are laid:
        | player | card | count | pegs | for       |
        | 2      | K♣   | 10    |      |           |
        | 3      | Q♠   | 20    |      |           |
        | 1      | 4♦   | 24    |      |           |
        | 3      | A♦   | 25    |      |           |
        | 3      | A♣   | 26    | 3    | pair, go  |
        | 1      | 8♥   | 8     |      |           |
        | 2      | 10♦  | 18    |      |           |
        | 3      | K♦   | 28    | 1    | go        |
        | 1      | 9♣   | 9     |      |           |
        | 2      | 8♣   | 17    |      |           |
        | 1      | Q♣   | 27    | 1    | go        |
        | 2      | Q♥   | 10    | 1    | last card |
      Then the score becomes 3–1–6

    @id:variants.box.pegging
    Scenario Outline: Pegging in the box game
      Given the box rules
      And the pile <pile>
      When <card> is laid
      Then it scores <points>

      Examples:
        | id                            | pile                                | card | points |
        | nine-and-four                 | 9♣                                  | 4♦   | 0      |
        | fifteen                       | 9♣                                  | 6♦   | 2      |
        | two-fours                     | 4♣                                  | 4♦   | 2      |
        | three-fours                   | 4♣ 4♦                               | 4♥   | 6      |
        | four-fours                    | 4♣ 4♦ 4♥                            | 4♠   | 12     |
        | king-and-ten                  | K♣                                  | 10♦  | 0      |
        | four-five-six-after-a-king    | K♠ 4♣ 5♦                            | 6♥   | 3      |
        | four-five-six-is-also-fifteen | 4♣ 5♦                               | 6♥   | 5      |
        | five-four-six                 | K♠ 5♣ 4♦                            | 6♥   | 3      |
        | a-card-in-between             | 5♣ 4♦ K♠                            | 6♥   | 0      |
        | thirty-one                    | K♣ Q♦ 10♥                           | A♠   | 2      |
        | thirteen-cards                | A♣ A♦ A♥ A♠ 2♣ 2♦ 2♥ 2♠ 3♣ 4♦ 3♦ 3♥ | 3♠   | 6      |

  @rule:variants.box.show
  Rule: The box is counted last, exactly like a hand
    Counting starts to the left of the owner of the box, and everyone uses the turnover card as a
    fifth card. Unlike a standard crib, the box scores for four cards of one suit. The box and its
    owner's hand are counted separately.

    @id:variants.box.flush-in-the-box
    Example: Four hearts in the box score four
      Given the box rules
      And the box 2♥ 4♥ 6♥ 8♥
      And the turnover card Q♣
      When the box is counted
      Then it scores 4:
        | combination | cards       | points |
        | flush       | 2♥ 4♥ 6♥ 8♥ | 4      |

    @id:variants.box.hands
    Scenario Outline: Hands score as in the standard game
      Given the box rules
      And the hand <hand>
      And the turnover card <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                          | hand         | starter | points |
        | fifteen                     | 7♥ 8♣ 2♦ Q♠  | K♦      | 2      |
        | pair                        | Q♣ 2♦ 6♥ 8♠  | Q♥      | 2      |
        | king-and-ten                | K♣ 10♦ 2♥ 4♠ | 8♣      | 0      |
        | three-of-a-kind             | 4♣ 4♦ 4♥ K♠  | 8♣      | 6      |
        | four-of-a-kind              | 7♣ 7♦ 7♥ 7♠  | K♣      | 12     |
        | run-of-four                 | 9♣ 10♦ J♥ 2♠ | Q♣      | 4      |
        | flush-of-four               | 2♥ 4♥ 6♥ 8♥  | K♠      | 4      |
        | flush-of-five               | 2♥ 4♥ 6♥ 8♥  | K♥      | 5      |
        | three-and-the-turnover-card | 2♥ 4♥ 6♥ 8♠  | K♥      | 0      |
        | jack-of-the-same-suit       | J♥ 2♣ 4♠ 6♦  | 8♥      | 1      |

    @id:variants.box.boxes
    Scenario Outline: More boxes
      Given the box rules
      And the box <box>
      And the turnover card <starter>
      When the box is counted
      Then it scores <points>

      Examples:
        | id                          | box         | starter | points |
        | flush-of-five               | 2♠ 4♠ 6♠ 8♠ | K♠      | 5      |
        | three-and-the-turnover-card | 2♥ 4♥ 6♥ 8♠ | K♥      | 0      |

    @id:variants.box.deals-for-two
    Scenario Outline: Who counts what, with two players
      Given the box rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And the box <box>
      And the turnover card <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                         | dealer | player 1     | player 2     | box          | starter | before | after |
        | player-1-deals             | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0    | 10–12 |
        | player-2-deals             | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0    | 12–10 |
        | four-hearts-in-the-box     | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 4♥ 8♥ 10♥ K♥ | 2♠      | 0–0    | 1–6   |
        | the-dealer-counts-first    | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 55–55  | 61–57 |
        | the-box-comes-last         | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 51–52  | 61–54 |
        | the-jack-is-pegged-at-once | 2      | K♣ 10♦ 8♣ 6♥ | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦ 10♥ K♠ | J♠      | 59–60  | 61–60 |

    @id:variants.box.deals-for-three
    Scenario Outline: Who counts what, with three
      Given the box rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And Player 3 holds <player 3>
      And the box <box>
      And the turnover card <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                       | dealer | player 1     | player 2     | player 3     | box          | starter | before   | after    |
        | player-1-deals           | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0–0    | 12–11–4  |
        | player-3-deals           | 3      | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0–0    | 11–4–12  |
        | player-3-counts-first    | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 55–56–57 | 58–57–61 |
        | the-dealer-counts-second | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 55–56–50 | 61–57–54 |

    @id:variants.box.deals-for-four
    Scenario Outline: Who counts what, with four
      Given the box rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And Player 3 holds <player 3>
      And Player 4 holds <player 4>
      And the box <box>
      And the turnover card <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                     | dealer | player 1     | player 2     | player 3    | player 4    | box          | starter | before      | after       |
        | each-plays-alone       | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣ | Q♥ 6♦ 8♠ K♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0–0–0     | 10–10–7–5   |
        | player-4-counts-second | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣ | Q♥ 6♦ 8♠ K♥ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 55–57–52–56 | 56–57–59–61 |

  @rule:variants.box.target
  Rule: The box game is played to 61
    That is 30 holes up the board, 30 back down, and one more into home. With no board, keep a tally
    on paper. There are no skunks.

    @id:variants.box.sixty
    Example: Up and down is not yet home
      Given the box rules
      When the score reaches 60–42–35
      Then nobody has won

    @id:variants.box.winners
    Scenario Outline: First into home
      Given the box rules
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>

      Examples:
        | id            | score       | winner | result      |
        | two-players   | 61–20       | 1      | not skunked |
        | three-players | 12–40–61    | 3      | not skunked |
        | four-players  | 60–59–30–61 | 4      | not skunked |
