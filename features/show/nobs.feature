Feature: His nobs
  The last thing to look for in a hand is a jack.

  @rule:show.nobs.one
  Rule: The jack of the starter's suit scores one
    This is called "one for his nobs". The jack must be in the hand or the crib being counted.

    @id:show.nobs.matching-jack
    Example: The jack of hearts, with a heart turned
      Given the hand J♥ 2♣ 4♠ 6♦
      And the starter 8♥
      When the hand is counted
      Then it scores 1:
        | combination | cards | points |
        | his nobs    | J♥    | 1      |

    @id:show.nobs.other-jack
    Example: A jack of another suit scores nothing
      Given the hand J♥ 2♣ 4♠ 6♦
      And the starter 8♣
      When the hand is counted
      Then it scores 0

    @id:show.nobs.in-the-crib
    Example: His nobs scores in the crib too
      Given the crib 2♣ 4♠ J♦ 6♥
      And the starter 8♦
      When the crib is counted
      Then it scores 1:
        | combination | cards | points |
        | his nobs    | J♦    | 1      |

    @id:show.nobs.jacks
    Scenario Outline: Only a jack, and only that suit
      Given the hand <hand>
      And the starter <starter>
      When the hand is counted
      Then it scores <points>

      Examples:
        | id                  | hand         | starter | points |
        | clubs-second        | 2♦ J♣ 4♠ 6♥  | 8♣      | 1      |
        | diamonds-third      | 2♣ 4♠ J♦ 6♥  | K♦      | 1      |
        | spades-fourth       | 2♣ 4♦ 6♥ J♠  | 10♠     | 1      |
        | same-colour         | J♥ 2♣ 4♠ 6♣  | 8♦      | 0      |
        | second-of-two-jacks | J♣ J♥ 2♦ 4♠  | 8♥      | 3      |
        | first-of-two-jacks  | J♥ J♣ 2♦ 4♠  | 8♥      | 3      |
        | four-jacks          | J♣ J♦ J♥ J♠  | 2♥      | 13     |
        | ten                 | 10♥ 2♣ 4♠ 6♦ | 8♥      | 0      |
        | queen               | Q♥ 2♣ 4♠ 6♦  | 8♥      | 0      |
        | king                | K♥ 2♣ 4♠ 6♦  | 8♥      | 0      |
        | in-a-flush-of-four  | J♥ 2♥ 4♥ 6♥  | 8♠      | 4      |
        | in-a-flush-of-five  | J♥ 2♥ 4♥ 6♥  | 8♥      | 6      |

  @rule:show.nobs.not-the-starter
  Rule: A jack turned as the starter is nobody's nobs
    That jack is "his heels", and the dealer has already pegged two for it. The two names are often
    mixed up. Nobs is held and scores one; heels is turned and scores two.

    @id:show.nobs.turned-jack
    Example: The turned jack adds nothing to the hand
      Given the hand 2♣ 4♦ 6♠ 8♥
      And the starter J♥
      When the hand is counted
      Then it scores 0

    @id:show.nobs.turned-jack-in-the-crib
    Example: Nor to the crib, though it can still make a pair
      Given the crib J♣ 2♦ 4♠ 8♥
      And the starter J♥
      When the crib is counted
      Then it scores 2:
        | combination | cards | points |
        | pair        | J♣ J♥ | 2      |
