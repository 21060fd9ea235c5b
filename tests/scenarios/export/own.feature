Feature: A user's own scenarios
  Each is titled with its outcome, and then what its message must say. The program is in the test.

  @id:plain-cards
  Example: passed
    Given the hand 2h, 4H, 10♥️ and TS
    And the starter card QC
    When the hand is counted
    Then it scores 4

  @id:table-without-a-colon
  Example: failed: The table adds up to 2, not 4.
    Given the hand 2H 4H 6H 8H
    And the starter QC
    When the hand is counted
    Then it scores 4
      | combination | cards | points |
      | flush       | 2H 4H | 2      |

  @id:colon-without-a-table
  Example: failed: points should be 5, not 4.
    Given the crib 2H 4H 6H 8H
    And the starter QC
    When the crib is counted
    Then it scores 5:

  @id:the-call-is-shown
  Example: failed: '2H', '4H', '6H', '8H'
    Given the crib 2H 4H 6H 8H
    And the starter QC
    When the crib is counted
    Then it scores 0

  @id:not-filled-in
  Example: skipped: peg returned
    When 5H is laid
    Then it scores 0

  @id:another-rule-set
  Example: skipped: short is not in RULES.
    Given the short rules
    When the score reaches 61–0
    Then Player 1 wins

  @id:house-rules
  Example: skipped: HOUSE_RULES is not set.
    Given the house rule target = 91
    When the score reaches 91–0
    Then Player 1 wins

  @id:only-a-detail
  Example: skipped: The scenario states nothing that deal returns.
    Given Player 1 holds QD 10S 4D 6C
    And Player 2 holds KC 10D 8C 6H
    And the crib 7H 8D 10H 2S
    And the starter JS
    When the deal is played out
    Then Player 1 pegs 2 for his heels
    And nobody has won

  @id:an-optional-key
  Example: failed: match_points should be 2, not 1.
    When the score reaches 121–80
    Then Player 1 wins
    And the win is worth 2 in a match and 3 in ACC play

  @id:hands-in-any-order
  Example: passed, with the hands in any order
    Given the pack begins AS AH 2S 2H
    When the cards are dealt
    Then the players receive:
      | player | cards |
      | 2      | AS 2S |
      | 1      | 2H AH |

  @id:hands-at-the-wrong-seats
  Example: failed: hands should be
    Given the pack begins AH AS 2H 2S
    When the cards are dealt
    Then the players receive:
      | player | cards |
      | 1      | AS 2S |
      | 2      | AH 2H |

  @id:refused
  Example: failed: not [] (refused).
    Given the hand AC 3D 5H 7S 9C JD
    When the player throws AC 3D
    Then the player keeps 5H 7S 9C JD

  @id:ill-typed
  Example: failed: seats must be a list of whole numbers.
    When the players cut 3C KD
    Then Player 1 wins the cut

  @id:wrong-shape
  Example: failed: muggins must return [player, opponent].
    Given a count worth 8
    When the player claims 6 and an opponent calls muggins
    Then the player pegs 6

  @id:raises
  Example: failed: my_cribbage.
    Given the hand 5H
    When the turn comes
    Then the player may lay 5H

  @id:no-steps
  Example: failed: has no When

  @id:no-when
  Example: failed: The scenario has no When.
    Given the hand 5H

  @id:no-then
  Example: failed: The scenario has no Then, so it checks nothing.
    When the score reaches 121–80

  @id:then-first
  Example: failed: A Then needs a When before it.
    Then it scores 4

  @id:late-given
  Example: failed: A Given must come before the When.
    When the score reaches 121–80
    And the short rules
    Then Player 1 wins

  @id:two-whens
  Example: failed: A scenario has one When, and this is its second.
    When the score reaches 121–80
    And the score reaches 80–121
    Then Player 1 wins

  @id:another-ops-then
  Example: failed: This step says nothing about the answer to a result request.
    When the score reaches 121–80
    Then it scores 4

  @id:missing-given
  Example: failed: No step gives the starter.
    Given the hand 2H 4H 6H 8H
    When the hand is counted
    Then it scores 4

  @id:unused-given
  Example: failed: A result scenario has no use for the starter.
    Given the starter 5H
    When the score reaches 121–80
    Then Player 1 wins

  @id:not-a-card
  Example: failed: "5X" is not a card
    Given the starter 5X

  @id:not-a-rule-set
  Example: failed: There is no rule set called "nine-card"
    Given the nine-card rules

  @id:not-a-house-rule
  Example: failed: There is no house rule called taget.
    Given the house rule taget = 91
    When the score reaches 121–80

  @id:stray-table
  Example: failed: This step takes no table.
    Given the starter 5H
      | card |

  @id:doc-string
  Example: failed: No step takes a doc string.
    Given the starter 5H
      """
      5S
      """
