Feature: Pegging too few or too many
  You count your own points and move your own peg, so the mistakes are yours too.

  @rule:table.pegging.too-few
  Rule: If you peg too few, it stands once you let go of the peg
    You cannot add the rest later. Your opponent gets the points that you missed only if you have
    agreed to play muggins.

    *Source: ACC rules 8.3 and 10.*

    @id:table.pegging.short-by-four
    Example: Eight is pegged for a hand of twelve, in a game with muggins
      Given a count worth 12
      When the player claims 8 and an opponent calls muggins
      Then the player pegs 8
      And the opponent pegs 4

  @rule:table.pegging.too-many
  Rule: If you peg too many, your peg goes back, and in a tournament you are penalised
    The old penalty is that your opponent pegs the excess. This rulebook only puts the score right,
    unless you agree on that penalty as a house rule.

    *Source: ACC rule 8.4 penalises it. The form of the penalty is old law.*

    @id:table.pegging.penalised
    Example: With the penalty, twelve pegged for nine gives the opponent three
      Given the house rule overclaim = "penalised"
      And a count worth 9
      When the player claims 12 and an opponent calls muggins
      Then the player pegs 9
      And the opponent pegs 3

    @id:table.pegging.corrected
    Example: Without it, the peg just goes back three
      Given a count worth 9
      When the player claims 12 and an opponent calls muggins
      Then the player pegs 9
      And the opponent pegs 0

  @rule:table.pegging.false-win
  Rule: A false claim of game sends you back fifteen more in a tournament
    If you peg out with points that you do not have, it is put right and penalised like any claim
    that is too high, and then you go back fifteen. Say that you are on 113, and claim eight and the
    game with a hand of six. Your opponent pegs two, and you go back to 119 and then to 104.

    *Source: ACC rule 8.4. The form of the first penalty is old law.*

  @rule:table.pegging.wrong-peg
  Rule: Pegging with your opponent's peg gives your opponent two
    Move only your own pegs, whoever is nearer the board.

    *Source: reported.*

  @rule:table.pegging.muggins
  Rule: In a tournament, whoever calls muggins must name the amount
    Muggins is played only if it is agreed beforehand. It covers the play, the hand and the crib,
    but not his heels. The caller gets the amount named or the amount missed, whichever is less: name
    two when four were missed, and you peg two. In this rulebook the caller gets all that was missed.

    *Source: ACC rule 10.*

    @id:table.pegging.muggins-in-the-play
    Example: Fifteen is pegged, the run of three with it is missed, and the caller names three
      Given a count worth 5
      When the player claims 2 and an opponent calls muggins
      Then the player pegs 2
      And the opponent pegs 3
