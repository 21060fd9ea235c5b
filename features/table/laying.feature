Feature: Cards laid, and reneging
  To renege is to say go while you hold a card that fits.

  @rule:table.laying.face-up
  Rule: In a tournament, the cards laid stay face up
    At home it is traditional to turn them face down after each count, and this rulebook does so.
    Either way, the cards of an earlier count score nothing with those of a new one.

    *Source: ACC rule 7.1.*

  @rule:table.laying.let-go
  Rule: A card that you have let go is played, unless it would pass 31
    You cannot take it back because you have seen a better one. A card that would take the count
    over 31 returns to your hand, and you lay one that fits or say go.

    *Source: ACC rule 7.1.*

    @id:table.laying.over-31
    Example: An eight let go at 24 goes back, and the five must be laid
      Given the pile 9♣ 5♦ K♥
      And the hand 8♠ 5♣ Q♦
      When the turn comes
      Then the player may lay 5♣

    @id:table.laying.regretted
    Example: A five led by mistake stays, and the opponent makes fifteen
      Given the pile 5♠
      When Q♥ is laid
      Then it scores 2:
        | combination | cards | points |
        | fifteen     | 5♠ Q♥ | 2      |

  @rule:table.laying.renege-in-time
  Rule: A wrong go can be put right until somebody pegs or lays a card
    If you say go and then see that a card fits, say so at once and lay it. Caught in time, a renege
    costs nothing.

    *Source: reported.*

    @id:table.laying.overlooked-three
    Example: Go is called at 28, but the three fits
      Given the pile Q♣ 8♦ J♥
      And the hand 9♠ 3♣ K♦
      When the turn comes
      Then the player may lay 3♣

  @rule:table.laying.renege
  Rule: A renege gives your opponent two for each card that you could have laid
    You renege if you say go while holding a card that fits. Once somebody has pegged or laid
    another card, it is too late to put right. The cards laid since are taken back, with their
    points, and your opponent pegs the penalty.

    *Source: reported.*

    @id:table.laying.three-cards-fit
    Example: An ace, a five and a six each fit at 25, so the renege costs six
      Given the pile K♣ 7♦ 8♥
      And the hand A♠ 5♦ 6♣
      When the turn comes
      Then the player may lay A♠ 5♦ 6♣

    @id:table.laying.reneges
    Scenario Outline: Which cards count against you
      Given the pile <pile>
      And the hand <hand>
      When the turn comes
      Then the player may lay <cards>

      Examples:
        | id                  | pile     | hand      | cards   |
        | one-card-costs-two  | 9♣ 8♦ Q♥ | 4♠ 5♦ K♣  | 4♠      |
        | two-cards-cost-four | J♣ 6♦ 7♥ | 2♠ 8♣ 9♦  | 2♠ 8♣   |
        | an-honest-go        | 9♣ 7♦ K♥ | 6♠ 8♣ 10♦ | nothing |
