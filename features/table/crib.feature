Feature: Slips with the crib and the starter
  Both players throw, then the starter is turned, and then the play begins. These rules are for when
  somebody does not wait, or forgets.

  @rule:table.crib.looking
  Rule: Looking at the crib early gives your opponent two
    The crib stays face down until it is counted. Not even the dealer, who owns it, may look sooner.

    *Source: ACC rules 5.1 and 5.2.*

  @rule:table.crib.taking-back
  Rule: Taking back a card thrown to the crib gives your opponent two
    Make up your mind before you throw. If you pick a card up from the crib again, your opponent
    pegs two.

    *Source: ACC rules 5.1 and 5.2.*

  @rule:table.crib.early-starter
  Rule: A starter turned before both players have thrown goes back
    Nobody may choose a throw knowing the starter. Put the card back in the pack and finish
    throwing. Then shuffle the pack and cut again.

    *Source: ACC rule 6.1.*

  @rule:table.crib.forgotten-heels
  Rule: His heels is lost if the dealer lays a card before pegging it
    Until then the dealer can still take the two for a turned jack, even after the non-dealer has
    led. The opponent never gets them, with or without muggins.

    *Source: ACC rules 6.3 and 10.*

    @id:table.crib.heels-reminder
    Example: Calling muggins on his heels only reminds the dealer
      The dealer has not yet laid a card, so there is still time to peg it.

      Given his heels, worth 2
      When the player claims 0 and an opponent calls muggins
      Then the opponent pegs 0

  @rule:table.crib.out-on-heels
  Rule: The dealer may go out on his heels
    A dealer on 119 or 120 who turns a jack has won, before any card is laid. Only the stinkhole, a
    house rule, says otherwise.

    *Source: ACC rule 6.3.*

    @id:table.crib.out-on-heels
    Example: A jack is turned at 119, and the non-dealer's fine hand is never counted
      Given Player 1 deals
      And the score is 119–117
      And Player 1 holds 2♣ 4♦ 9♥ K♠
      And Player 2 holds 5♣ 5♦ 10♥ Q♠
      And the crib A♣ 3♦ 7♥ 8♠
      And the starter J♦
      When the deal is played out
      Then Player 1 pegs 2 for his heels
      And the score becomes 121–117
      And Player 1 wins
