Feature: Pairs
  After the fifteens, look for cards of the same rank.

  @rule:show.pairs.two-each
  Rule: Two cards of the same rank score two
    A card's rank is its number or letter. A king and a ten both count ten, but their ranks differ,
    so they are not a pair.

    @id:show.pairs.one-pair
    Example: A pair of eights
      Given the hand 8♣ 8♦ 2♥ K♠
      And the starter 4♣
      When the hand is counted
      Then it scores 2:
        | combination | cards | points |
        | pair        | 8♣ 8♦ | 2      |

    @id:show.pairs.with-the-starter
    Example: The starter makes a pair
      Given the hand Q♣ 2♦ 6♥ 8♠
      And the starter Q♥
      When the hand is counted
      Then it scores 2:
        | combination | cards | points |
        | pair        | Q♣ Q♥ | 2      |

    @id:show.pairs.king-and-ten
    Example: A king and a ten are not a pair
      Given the hand K♣ 10♦ 2♥ 4♠
      And the starter 8♣
      When the hand is counted
      Then it scores 0

    @id:show.pairs.ranks
    Scenario Outline: Any rank can pair, but only with itself
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id             | hand          | starter | points |
        | aces           | A♣ A♦ 7♥ 9♠   | K♣      | 2      |
        | threes         | 7♥ 3♣ 3♦ K♠   | Q♣      | 2      |
        | fives          | 2♥ 7♠ 5♣ 5♦   | 9♣      | 2      |
        | tens           | 10♣ 2♦ 10♥ 4♠ | 8♣      | 2      |
        | jacks          | 2♥ J♣ 4♠ J♦   | 8♥      | 2      |
        | kings          | K♣ 2♦ 6♥ K♠   | 4♣      | 2      |
        | two-pairs      | 6♣ K♥ 6♦ K♠   | 2♣      | 4      |
        | ten-and-jack   | 10♣ J♦ 2♥ 4♠  | 8♥      | 0      |
        | jack-and-queen | J♣ Q♦ 2♥ 4♠   | 8♥      | 0      |
        | queen-and-king | Q♣ 6♦ 2♥ 4♠   | K♥      | 0      |

  @rule:show.pairs.of-a-kind
  Rule: Three of a kind scores six, and four of a kind twelve
    Three cards of one rank can be paired in three ways, and four cards in six ways. Each of those
    pairs scores two. Players also call them a pair royal and a double pair royal.

    @id:show.pairs.three-of-a-kind
    Example: Three fours hold three pairs
      Given the hand 4♣ 4♦ 4♥ K♠
      And the starter 8♣
      When the hand is counted
      Then it scores 6:
        | combination | cards | points |
        | pair        | 4♣ 4♦ | 2      |
        | pair        | 4♣ 4♥ | 2      |
        | pair        | 4♦ 4♥ | 2      |

    @id:show.pairs.four-of-a-kind
    Example: Four sevens hold six pairs
      Given the hand 7♣ 7♦ 7♥ 7♠
      And the starter K♣
      When the hand is counted
      Then it scores 12:
        | combination | cards | points |
        | pair        | 7♣ 7♦ | 2      |
        | pair        | 7♣ 7♥ | 2      |
        | pair        | 7♣ 7♠ | 2      |
        | pair        | 7♦ 7♥ | 2      |
        | pair        | 7♦ 7♠ | 2      |
        | pair        | 7♥ 7♠ | 2      |

    @id:show.pairs.kinds
    Scenario Outline: More ways to hold three or four of a kind
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                     | hand        | starter | points |
        | three-with-the-starter | Q♣ 2♦ Q♥ 8♠ | Q♠      | 6      |
        | three-and-a-pair       | 2♣ 2♦ 2♥ K♠ | K♣      | 8      |
        | four-with-the-starter  | 9♣ 9♦ 2♥ 9♠ | 9♥      | 12     |
        | four-aces              | A♣ A♦ A♥ A♠ | 9♣      | 12     |
        | four-kings             | K♣ K♦ K♥ K♠ | 2♣      | 12     |
