Feature: Shuffling and misdeals
  A deal that goes wrong is usually dealt again, and nobody is punished for it.

  @rule:table.misdeals.shuffle
  Rule: The dealer shuffles last, and the non-dealer cuts
    Before each deal, the dealer shuffles the pack at least three times. The non-dealer then cuts
    it, and the dealer deals.

    *Source: ACC rule 2, and reported.*

  @rule:table.misdeals.wrong-number
  Rule: If the wrong number of cards is dealt, the same dealer deals again
    This is a misdeal. If anyone has too many cards or too few, and it is seen before the starter is
    turned, throw the cards in. There is no penalty, and the dealer keeps the crib.

    *Source: reported.*

    @id:table.misdeals.dealt-again
    Example: Player 2 deals again, six each, and still has the crib
      Given Player 2 deals
      And the pack begins 9♣ 4♦ K♥ 7♠ 2♦ J♣ 5♠ 8♥ Q♦ A♣ 6♥ 10♠
      When the cards are dealt
      Then the players receive:
        | player | cards              |
        | 1      | 9♣ K♥ 2♦ 5♠ Q♦ 6♥  |
        | 2      | 4♦ 7♠ J♣ 8♥ A♣ 10♠ |
      And Player 2 has the crib
      And Player 1 leads

  @rule:table.misdeals.found-late
  Rule: If a wrong number of cards is found after the starter is turned, deal again at home
    That goes for a hand or a crib with a card too many or too few. In a tournament, stop and call a
    judge, because editions of the rules differ on what happens next.

    *Source: reported for tournaments, and our ruling for home.*

  @rule:table.misdeals.exposed-card
  Rule: A card exposed in dealing means a new deal
    If a card is turned face up while the cards are being dealt, gather them all in, shuffle and
    deal afresh.

    *Source: old law.*
