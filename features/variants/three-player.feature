Feature: Three players
  In the `three-player` rules, each plays alone, to 121. There are no skunks.

  @rule:variants.three-player.setup
  Rule: Three players get five cards each and throw one
    The fourth card of the dealer's crib comes from the pack. The player on the dealer's left leads.

    @id:variants.three-player.setup
    Example: Player 2 deals, starting with Player 3
      Given the three-player rules
      And Player 2 deals first
      And the pack begins A♠ A♥ A♣ 2♠ 2♥ 2♣ 3♠ 3♥ 3♣ 4♠ 4♥ 4♣ 5♠ 5♥ 5♣
      When the cards are dealt
      Then each player gets 5 and throws 1
      And the pack supplies 1 more
      And Player 2 has the crib
      And Player 3 leads
      And Player 3 deals next
      And the head start is 0–0–0
      And the players receive:
        | player | cards          |
        | 1      | A♥ 2♥ 3♥ 4♥ 5♥ |
        | 2      | A♣ 2♣ 3♣ 4♣ 5♣ |
        | 3      | A♠ 2♠ 3♠ 4♠ 5♠ |

    @id:variants.three-player.crib-flush
    Example: The crib's flush still needs the starter
      Given the three-player rules
      And the crib 2♥ 4♥ 6♥ 8♥
      And the starter Q♣
      When the crib is counted
      Then it scores 0

    @id:variants.three-player.winners
    Scenario Outline: No skunks with three
      Given the three-player rules
      When the score reaches <score>
      Then Player <winner> wins
      And the loser is <result>

      Examples:
        | id              | score     | winner | result      |
        | both-far-behind | 50–121–80 | 2      | not skunked |

  @rule:variants.three-player.circling
  Rule: The turn keeps circling until nobody can lay a card
    One player's go does not end the count, nor do two. In the show, the hands are counted from the
    dealer's left.

    @id:variants.three-player.circling
    Example: Player 2 cannot go, and the other two carry on
      Given the three-player rules
      And Player 1 deals
      And Player 1 holds 4♦ A♣ 8♥ 9♣
      And Player 2 holds K♣ 10♦ 8♣ Q♥
      And Player 3 holds Q♠ 2♥ A♦ K♦
      And the crib 4♥ 6♦ 10♥ K♠
      And the starter 7♠
      When the cards are laid:
        | player | card | count | pegs | for       |
        | 2      | K♣   | 10    |      |           |
        | 3      | Q♠   | 20    |      |           |
        | 1      | 4♦   | 24    |      |           |
        | 3      | 2♥   | 26    |      |           |
        | 1      | A♣   | 27    |      |           |
        | 3      | A♦   | 28    | 3    | pair, go  |
        | 1      | 8♥   | 8     |      |           |
        | 2      | 10♦  | 18    |      |           |
        | 3      | K♦   | 28    | 1    | go        |
        | 1      | 9♣   | 9     |      |           |
        | 2      | 8♣   | 17    |      |           |
        | 2      | Q♥   | 27    | 1    | last card |
      Then Player 2 counts 2 in the hand
      And Player 3 counts 0 in the hand
      And Player 1 counts 5 in the hand
      And the score becomes 5–3–4

    @id:variants.three-player.deals
    Scenario Outline: Leads, counts and going out with three
      Given the three-player rules
      And Player <dealer> deals
      And the score is <before>
      And Player 1 holds <player 1>
      And Player 2 holds <player 2>
      And Player 3 holds <player 3>
      And the crib <crib>
      And the starter <starter>
      When the deal is played out
      Then the score becomes <after>

      Examples:
        | id                           | dealer | player 1     | player 2     | player 3     | crib         | starter | before      | after       |
        | player-1-deals               | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0–0       | 18–5–4      |
        | player-3-deals               | 3      | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦ 10♥ 2♠ | 5♠      | 0–0–0       | 5–4–18      |
        | the-next-leader-has-no-cards | 2      | Q♦ 8♥ 10♠ K♦ | K♣ 6♥ 6♠ Q♥  | 6♦ A♦ 2♣ A♥  | 2♦ 8♦ 10♥ K♠ | 4♠      | 0–0–0       | 0–4–3       |
        | heels                        | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | J♠      | 0–0–0       | 10–1–3      |
        | passing-61                   | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 60–60–60    | 78–65–64    |
        | player-2-counts-first        | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 115–116–117 | 118–121–117 |
        | player-3-counts-second       | 1      | Q♦ 10♠ 4♦ 6♣ | K♣ 10♦ 8♣ 6♥ | 8♥ K♦ Q♠ 4♣  | 7♥ 8♦ 10♥ 2♠ | 5♠      | 115–110–117 | 118–115–121 |
