Feature: The cut for deal
  Cribbage uses a pack of 52 cards, with no jokers. Before the first deal, each player cuts the pack
  and shows a card.

  @rule:deal.cut.lowest-deals
  Rule: The lowest cut deals first
    The ace is the lowest card and the king the highest.

    @id:deal.cut.three-against-king
    Example: A three beats a king
      When the players cut 3♣ K♦
      Then Player 1 wins the cut

    @id:deal.cut.ranks
    Scenario Outline: Cuts go by rank
      Given the <rules> rules
      When the players cut <cuts>
      Then Player <dealer> wins the cut

      Examples:
        | id                           | rules        | cuts        | dealer |
        | second-player-lowest         | six-card     | 9♠ 4♥       | 2      |
        | ace-is-low                   | six-card     | 2♣ A♠       | 2      |
        | ten-is-below-jack            | six-card     | J♣ 10♠      | 2      |
        | queen-is-below-king          | six-card     | Q♠ K♣       | 1      |
        | three-players                | three-player | 8♣ 6♦ 5♥    | 3      |
        | a-higher-tie-does-not-matter | partners     | 9♣ 9♦ K♥ 2♠ | 4      |

  @rule:deal.cut.ties
  Rule: Players who tie for lowest cut again
    Suits do not break a tie. Anyone who cut higher drops out.

    @id:deal.cut.tie
    Example: Two sevens
      When the players cut 7♣ 7♠
      Then Players 1 and 2 cut again

    @id:deal.cut.tie-of-three
    Example: Only the two lowest of three cut again
      Given the three-player rules
      When the players cut 4♦ Q♣ 4♠
      Then Players 1 and 3 cut again
