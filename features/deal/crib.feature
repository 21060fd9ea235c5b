Feature: Throwing to the crib
  The crib is an extra hand for the dealer, made from the cards that the players throw away.

  @rule:deal.crib.throw-two
  Rule: Each player throws two cards to the crib and keeps four
    Throw them face down. Nobody looks at the crib until the dealer counts it, at the end of the
    deal. You may throw any two of your cards.

    @id:deal.crib.keep-four
    Example: Keeping a run and two fifteens
      Given the hand 4♣ 5♦ 6♥ J♠ 2♣ 9♦
      When the player throws 2♣ 9♦
      Then the player keeps 4♣ 5♦ 6♥ J♠

    @id:deal.crib.just-those-cards
    Scenario Outline: Only the cards thrown leave the hand
      Given the hand <hand>
      When the player throws <thrown>
      Then the player keeps <kept>

      Examples:
        | id             | hand              | thrown | kept        |
        | queen-not-king | K♥ Q♥ 2♣ 4♦ 6♠ 8♣ | Q♥ 2♣  | K♥ 4♦ 6♠ 8♣ |
        | one-of-a-pair  | 7♣ 7♦ 2♣ 4♦ 6♠ 8♣ | 7♦ 8♣  | 7♣ 2♣ 4♦ 6♠ |
        | first-two      | A♣ 3♦ 5♥ 7♠ 9♣ J♦ | A♣ 3♦  | 5♥ 7♠ 9♣ J♦ |
        | last-and-first | A♣ 3♦ 5♥ 7♠ 9♣ J♦ | J♦ A♣  | 3♦ 5♥ 7♠ 9♣ |

    @id:deal.crib.refused
    Scenario Outline: Any other throw is refused
      Given the hand A♣ 3♦ 5♥ 7♠ 9♣ J♦
      When the player throws <thrown>
      Then the throw is refused

      Examples:
        | id              | thrown   |
        | no-cards        | nothing  |
        | one-card        | 5♥       |
        | three-cards     | A♣ 3♦ 5♥ |
        | a-card-not-held | 5♥ 2♠    |
        | the-wrong-suit  | A♣ 5♠    |
