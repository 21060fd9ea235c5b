Feature: Dealing
  A game is a series of deals. Each has the same parts: the throw to the crib, the starter, the play
  and the show.

  @rule:deal.dealing.six-each
  Rule: Each player gets six cards, one at a time
    The dealer shuffles, then deals face down, starting with the player on the left.

    @id:deal.dealing.one-at-a-time
    Example: The dealer's own card comes second each time
      Given Player 1 deals first
      And the pack begins A♠ A♥ 2♠ 2♥ 3♠ 3♥ 4♠ 4♥ 5♠ 5♥ 6♠ 6♥
      When the cards are dealt
      Then each player gets 6 and throws 2
      And the pack supplies 0 more
      And the head start is 0–0
      And the players receive:
        | player | cards             |
        | 1      | A♥ 2♥ 3♥ 4♥ 5♥ 6♥ |
        | 2      | A♠ 2♠ 3♠ 4♠ 5♠ 6♠ |

  @rule:deal.dealing.passes-left
  Rule: The deal passes to the left, and the crib goes with it
    With two players, you take turns to deal. The player who did not deal lays the first card.

    @id:deal.dealing.player-1-deals
    Example: Player 1 deals
      Given Player 1 deals
      When the cards are dealt
      Then Player 1 has the crib
      And Player 2 leads
      And Player 2 deals next

    @id:deal.dealing.player-2-deals
    Example: In the next deal, everything changes hands
      Given Player 2 deals
      When the cards are dealt
      Then Player 2 has the crib
      And Player 1 leads
      And Player 1 deals next
