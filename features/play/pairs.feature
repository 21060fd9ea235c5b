Feature: Pairs in the play
  You can score by matching the rank of the card just laid.

  @rule:play.pairs.in-a-row
  Rule: Two, three or four of a rank in a row score two, six and twelve
    The cards must follow one another, with nothing in between. It does not matter who laid them.

    @id:play.pairs.pair
    Example: A nine on a nine
      Given the pile 9♣
      When 9♦ is laid
      Then it scores 2:
        | combination | cards | points |
        | pair        | 9♣ 9♦ | 2      |

    @id:play.pairs.three-of-a-kind
    Example: A third nine
      Given the pile 9♣ 9♦
      When 9♥ is laid
      Then it scores 6:
        | combination     | cards    | points |
        | three of a kind | 9♣ 9♦ 9♥ | 6      |

    @id:play.pairs.late-in-the-count
    Example: Earlier cards are no part of the pair
      Given the pile 2♣ K♦
      When K♥ is laid
      Then it scores 2:
        | combination | cards | points |
        | pair        | K♦ K♥ | 2      |

    @id:play.pairs.card-between
    Example: A card in between spoils the pair
      Given the pile 6♦ 5♠
      When 6♣ is laid
      Then it scores 0

    @id:play.pairs.piles
    Scenario Outline: Only the last card scores, and only with those just before it
      Given the pile <pile>
      When <card> is laid
      Then it scores <points>

      Examples:
        | id                         | pile           | card | points |
        | aces                       | A♣             | A♦   | 2      |
        | kings                      | 2♣ K♦          | K♥   | 2      |
        | three-jacks                | J♣ J♦          | J♥   | 6      |
        | three-after-another-card   | 8♣ 2♦ 2♥       | 2♠   | 6      |
        | four-of-a-kind             | 4♣ 4♦ 4♥       | 4♠   | 12     |
        | four-aces-late             | K♣ 8♦ A♣ A♦ A♥ | A♠   | 12     |
        | king-and-queen             | K♣             | Q♦   | 0      |
        | ten-and-jack               | 10♣            | J♦   | 0      |
        | queen-on-two-kings         | K♣ K♦          | Q♥   | 0      |
        | an-earlier-pair            | 3♦ 3♠          | 2♠   | 0      |
        | an-earlier-three-of-a-kind | 3♦ 3♠ 3♣       | 8♠   | 0      |
        | a-second-pair              | 3♦ 3♠ 8♣       | 8♠   | 2      |
        | a-third-after-a-break      | 6♣ 6♦ 2♥       | 6♠   | 0      |
        | a-pair-after-a-break       | 6♣ 2♥ 6♦       | 6♠   | 2      |
        | three-after-a-break        | 4♣ 2♥ 4♦ 4♥    | 4♠   | 6      |
