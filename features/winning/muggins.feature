Feature: Muggins
  Muggins is an optional rule for any kind of cribbage. Agree on it before you start.

  @rule:winning.muggins.missed-points
  Rule: Points that you fail to claim go to the opponent who calls them
    Once you have finished counting, an opponent who sees more may say "muggins" and peg the
    difference. This does not apply to his heels.

    @id:winning.muggins.missed-fifteen
    Example: A fifteen overlooked
      Given a count worth 8
      When the player claims 6 and an opponent calls muggins
      Then the player pegs 6
      And the opponent pegs 2

    @id:winning.muggins.heels
    Example: His heels cannot be taken
      Given his heels, worth 2
      When the player claims 0 and an opponent calls muggins
      Then the opponent pegs 0

    @id:winning.muggins.claims
    Scenario Outline: From nothing claimed to everything
      Given a count worth <points>
      When the player claims <claimed> and an opponent calls muggins
      Then the player pegs <player>
      And the opponent pegs <opponent>

      Examples:
        | id               | points | claimed | player | opponent |
        | nothing-claimed  | 2      | 0       | 0      | 2        |
        | nobs-missed      | 29     | 28      | 28     | 1        |
        | all-claimed      | 12     | 12      | 12     | 0        |
        | nothing-to-claim | 0      | 0       | 0      | 0        |

  @rule:winning.muggins.too-high
  Rule: A claim that is too high is put right
    You peg the true score, and there is no penalty.

    @id:winning.muggins.overclaim
    Example: Ten claimed for a hand of eight
      Given a count worth 8
      When the player claims 10 and an opponent calls muggins
      Then the player pegs 8
      And the opponent pegs 0
