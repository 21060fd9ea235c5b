Feature: Flush
  A flush is a hand that is all one suit.

  @rule:show.flush.hand
  Rule: Four cards of one suit in the hand score four, or five with the starter
    Every card in the hand must match. The starter can add to a flush, but it cannot stand in for
    a card of the hand.

    @id:show.flush.four
    Example: Four hearts in the hand
      Given the hand 2♥ 4♥ 6♥ 8♥
      And the starter K♠
      When the hand is counted
      Then it scores 4:
        | combination | cards       | points |
        | flush       | 2♥ 4♥ 6♥ 8♥ | 4      |

    @id:show.flush.five
    Example: The starter is a heart too
      Given the hand 2♥ 4♥ 6♥ 8♥
      And the starter Q♥
      When the hand is counted
      Then it scores 5:
        | combination | cards          | points |
        | flush       | 2♥ 4♥ 6♥ 8♥ Q♥ | 5      |

    @id:show.flush.three-and-the-starter
    Example: Three hearts and the starter are no flush
      Given the hand 2♥ 4♥ 6♥ 8♠
      And the starter K♥
      When the hand is counted
      Then it scores 0

    @id:show.flush.hands
    Scenario Outline: Any suit makes a flush, and any odd card spoils it
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                  | hand         | starter | points |
        | four-clubs          | 2♣ 4♣ 6♣ 8♣  | K♠      | 4      |
        | four-diamonds       | 2♦ 4♦ 6♦ 8♦  | K♥      | 4      |
        | four-spades         | 2♠ 4♠ 6♠ 8♠  | K♦      | 4      |
        | five-clubs          | 2♣ 4♣ 6♣ 8♣  | K♣      | 5      |
        | five-diamonds       | K♦ 4♦ 6♦ 8♦  | 2♦      | 5      |
        | five-spades         | 2♠ 4♠ K♠ 8♠  | 6♠      | 5      |
        | starter-lowest      | K♥ 4♥ 6♥ 8♥  | 2♠      | 4      |
        | first-card-differs  | 2♠ 4♥ 6♥ 8♥  | K♥      | 0      |
        | second-card-differs | 2♥ 4♣ 6♥ 8♥  | K♥      | 0      |
        | third-card-differs  | 2♥ 4♥ 6♦ 8♥  | K♥      | 0      |
        | one-colour          | 2♥ 4♦ 6♥ 8♦  | K♥      | 0      |
        | with-a-run          | 9♣ 10♣ J♣ Q♣ | 2♦      | 8      |
        | with-a-pair         | 2♦ 4♦ 6♦ 8♦  | 8♣      | 6      |

  @rule:show.flush.crib
  Rule: A flush in the crib needs the starter too
    The crib is the dealer's extra hand. It scores five if all four of its cards and the starter
    are one suit. Four alone score nothing there.

    @id:show.flush.crib-four
    Example: Four hearts in the crib score nothing
      Given the crib 2♥ 4♥ 6♥ 8♥
      And the starter Q♣
      When the crib is counted
      Then it scores 0

    @id:show.flush.crib-five
    Example: Five hearts score in the crib
      Given the crib 2♥ 4♥ 6♥ 8♥
      And the starter Q♥
      When the crib is counted
      Then it scores 5:
        | combination | cards          | points |
        | flush       | 2♥ 4♥ 6♥ 8♥ Q♥ | 5      |

    @id:show.flush.cribs
    Scenario Outline: The same holds for every suit
      Given the crib <crib>
      And the starter <starter>
      When the crib is counted
      Then it scores <points>

      Examples:
        | id                    | crib         | starter | points |
        | four-clubs            | 2♣ 4♣ 6♣ 8♣  | K♠      | 0      |
        | four-diamonds         | 2♦ 4♦ 6♦ 8♦  | K♥      | 0      |
        | four-spades           | 2♠ 4♠ 6♠ 8♠  | K♦      | 0      |
        | five-clubs            | 2♣ 4♣ 6♣ 8♣  | K♣      | 5      |
        | five-diamonds         | 2♦ 4♦ 6♦ 8♦  | K♦      | 5      |
        | five-spades           | 2♠ 4♠ 6♠ 8♠  | K♠      | 5      |
        | three-and-the-starter | 2♠ 4♥ 6♥ 8♥  | K♥      | 0      |
        | the-run-still-scores  | 9♣ 10♣ J♣ Q♣ | 2♦      | 4      |
