Feature: Every step form of release 1.0, as a user might have written it

  Example: A hand
    Given the hand 2H 4H 6H 8H
    And the starter QC
    When the hand is counted
    Then it scores 4:
      | combination | cards       | points |
      | flush       | 2H 4H 6H 8H | 4      |

  Example: A crib
    Given the crib 2H 4H 6H 8H
    And the turnover QC
    When the crib is counted
    Then it scores 0

  Example: A box
    Given the box rules
    And the box 2H 4H 6H 8H
    And the turnover card QC
    When the box is counted
    Then it scores 4

  Example: A pile
    Given the pile 4C 6D
    When 5H is laid
    Then it scores 5

  Example: A deal, card by card
    Given Player 1 deals
    And Player 1 is dealt 6H 7S 8D 9S AD 4D and throws AD 4D
    And Player 2 is dealt QH QD KS JC 2H 3C and throws 2H 3C
    And the starter 10C
    When the cards are laid:
      | player | card | count | pegs | for |
      | 2      | QH   | 10    |      |     |
      | 1      | 9S   | 19    |      |     |
      | 2      | KS   | 29    | 1    | go  |
    Then Player 2 counts 11 in the hand
    And Player 1 counts 8 in the crib
    And nobody has won

  Example: A deal, played out
    Given the box rules
    And the score is 10-59
    And Player 1 holds QD 10S 4D 6C
    And Player 2 holds KC 10D 8C 6H
    And the box 4H 8D
    And the pack adds 10H KS to the box
    And the starter JS
    When the deal is played out
    Then Player 2 pegs 2 for his heels
    And the score becomes 10-61
    And Player 2 wins

  Example: The box is counted last
    Given the box rules
    And Player 1 holds QD 10S 4D 6C
    And Player 2 holds KC 10D 8C 6H
    And the crib 2H 4H
    And the pack adds 8H QH to the crib
    And the starter KS
    When the deal is played out
    Then Player 2 counts 4 in the box:
      | combination | cards       | points |
      | flush       | 2H 4H 8H QH | 4      |

  Example: Dealing
    Given the five-card rules
    And 2 players
    And Player 1 deals first
    And the pack begins AS AH 2S 2H 3S 3H 4S 4H 5S 5H
    When the cards are dealt
    Then each player gets 5 and throws 2
    And the pack supplies 0 more
    And Player 1 has the crib
    And Player 2 leads
    And Player 2 deals next
    And the head start is 0-3
    And the players receive:
      | player | cards          |
      | 1      | AH 2H 3H 4H 5H |
      | 2      | AS 2S 3S 4S 5S |

  Example: A cut
    When the players cut 3C KD
    Then Player 1 wins the cut

  Example: A tie
    When the players cut 3C 3D
    Then Players 1 and 2 cut again

  Example: A throw
    Given the hand 6H 7S 8D 9S AD 4D
    When the player throws AD 4D
    Then the player keeps 6H 7S 8D 9S

  Example: A bad throw
    Given the hand 6H 7S 8D 9S AD 4D
    When the player throws AD
    Then the throw is refused

  Example: What fits
    Given the pile KC 8D 6H
    And the hand 4S 9H
    When the turn comes
    Then the player may lay 4S

  Example: A skunk
    When the score reaches 121-90
    Then the loser is skunked
    And the win is worth 2 in a match and 3 in ACC play

  Example: Muggins
    Given a count worth 8
    When the player claims 6 and an opponent calls muggins
    Then the player pegs 6
    And the opponent pegs 2

  Example: No muggins on his heels
    Given his heels, worth 2
    When the player claims 0 and an opponent calls muggins
    Then the player pegs 2

  Example: The owner of the box
    Given the box rules
    When the cards are dealt
    Then Player 2 has the box
