Feature: What things score
  These house rules change what a combination is worth, and what a wrong claim costs.

  @rule:house.points.table
  Rule: Anything that scores can be given another value, or turned off
    The `[points]` table has `fifteen`, `pair`, `run`, `flush`, `nobs`, `heels`, `go` and
    `thirty_one`. Runs and flushes are paid by the card. A value of 0 turns a thing off, so a class
    can play with only what it has been taught.

    @id:house.points.two-for-his-nobs
    Example: Two for his nobs
      Given the house rule points.nobs = 2
      And the hand J♥ 2♣ 4♦ 8♠
      And the starter K♥
      When the hand is counted
      Then it scores 2:
        | combination | cards | points |
        | his nobs    | J♥    | 2      |

    @id:house.points.no-runs-yet
    Example: With runs turned off, only the fifteens count
      Given the house rule points.run = 0
      And the hand 6♥ 7♠ 8♦ 9♠
      And the starter 10♣
      When the hand is counted
      Then it scores 4:
        | combination | cards | points |
        | fifteen     | 6♥ 9♠ | 2      |
        | fifteen     | 7♠ 8♦ | 2      |

    @id:house.points.hands
    Scenario Outline: Other values in the show
      Given the house rule <setting>
      And the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                  | setting            | hand         | starter | points |
        | one-a-fifteen       | points.fifteen = 1 | 5♥ K♣ Q♦ 2♠  | 9♣      | 2      |
        | three-a-pair        | points.pair = 3    | 4♥ 4♣ 4♦ 8♠  | K♣      | 9      |
        | two-a-card-in-a-run | points.run = 2     | 10♥ J♣ Q♦ 2♠ | 8♥      | 6      |
        | no-flush            | points.flush = 0   | 2♥ 4♥ 6♥ 8♥  | Q♥      | 0      |

    @id:house.points.piles
    Scenario Outline: Other values in the play
      Given the house rule <setting>
      And the pile <pile>
      When <card> is laid
      Then it scores <points>

      Examples:
        | id                  | setting               | pile     | card | points |
        | no-fifteens         | points.fifteen = 0    | 4♣ 6♦    | 5♥   | 3      |
        | one-a-pair          | points.pair = 1       | 9♣ 9♦    | 9♥   | 3      |
        | two-a-card-in-a-run | points.run = 2        | 2♣ 4♦    | 3♥   | 6      |
        | three-for-31        | points.thirty_one = 3 | K♣ Q♦ 8♥ | 3♠   | 3      |

    @id:house.points.heels-and-go
    Example: One for his heels, and two for each go
      Given the house rule points.heels = 1
      And the house rule points.go = 2
      And Player 1 deals
      And the score is 0–0
      And Player 1 holds Q♦ 10♠ 4♦ 6♣
      And Player 2 holds K♣ 10♦ 8♣ 6♥
      And the crib 4♥ 8♦ 2♥ K♠
      And the starter J♠
      When the deal is played out
      Then Player 1 pegs 1 for his heels
      And the score becomes 6–4

  @rule:house.points.crib-flush
  Rule: Four of a suit can count in the crib
    With `crib_flush_needs_starter = false`, the crib is counted exactly as a hand is.

    @id:house.points.four-hearts-in-the-crib
    Example: Four hearts in the crib, and a club turned
      Given the house rule crib_flush_needs_starter = false
      And the crib 2♥ 4♥ 6♥ 8♥
      And the starter Q♣
      When the crib is counted
      Then it scores 4

  @rule:house.points.overclaim
  Rule: A claim that is too high can be penalised
    With `overclaim = "penalised"`, you peg the true score and your opponent pegs the excess. Among
    several opponents, it goes to the one who calls it, or else to the next on your left.

    @id:house.points.ten-for-eight
    Example: Ten claimed for a hand of eight
      Given the house rule overclaim = "penalised"
      And a count worth 8
      When the player claims 10 and an opponent calls muggins
      Then the player pegs 8
      And the opponent pegs 2

    @id:house.points.right-claim
    Example: A right claim costs nothing
      Given the house rule overclaim = "penalised"
      And a count worth 8
      When the player claims 8 and an opponent calls muggins
      Then the player pegs 8
      And the opponent pegs 0
