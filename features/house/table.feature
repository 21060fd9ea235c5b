Feature: Players and cards
  These house rules change who plays, and with how many cards. The crib always has four, and the pack
  makes up any that are not thrown.

  @rule:house.table.four-alone
  Rule: Four can play, each for themselves
    Set `players = 4`, `dealt = 5` and `thrown = 1`. Hands are counted from the dealer's left.

    @id:house.table.four-alone-setup
    Example: Five cards each, and one to the crib
      Given the house rule players = 4
      And the house rule dealt = 5
      And the house rule thrown = 1
      And Player 4 deals
      When the cards are dealt
      Then each player gets 5 and throws 1
      And the pack supplies 0 more
      And Player 4 has the crib
      And Player 1 leads

    @id:house.table.four-alone-going-out
    Example: Player 3 counts before Player 4, and wins
      Given the house rule players = 4
      And the house rule dealt = 5
      And the house rule thrown = 1
      And Player 1 deals
      And the score is 110–100–115–116
      And Player 1 holds K♣ 10♦ 8♣ 6♥
      And Player 2 holds Q♦ 10♠ 4♦ 6♣
      And Player 3 holds K♦ Q♠ 8♠ 4♣
      And Player 4 holds Q♣ 10♣ 6♠ 2♦
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then the score becomes 113–109–121–119
      And Player 3 wins

  @rule:house.table.eight-card
  Rule: In eight-card cribbage, you keep six
    Set `dealt = 8`. All six cards are laid in the play and counted in the show, and a flush needs
    every one of them.

    @id:house.table.run-of-seven
    Example: A run of seven, with eight fifteens in it
      Given the house rule dealt = 8
      And the hand A♣ 2♦ 3♥ 4♠ 5♣ 6♦
      And the starter 7♥
      When the hand is counted
      Then it scores 23

    @id:house.table.flush-of-six
    Example: Six hearts
      Given the house rule dealt = 8
      And the hand 2♥ 4♥ 6♥ 8♥ 10♥ Q♥
      And the starter K♠
      When the hand is counted
      Then it scores 6

    @id:house.table.eight-card-deal
    Example: Twelve cards are laid
      Given the house rule dealt = 8
      And Player 1 holds Q♦ 10♠ 4♦ 6♣ 9♥ A♠
      And Player 2 holds K♣ 10♦ 8♣ 6♥ 3♦ 2♣
      And the crib 7♥ 8♦ 10♥ 2♠
      And the starter 5♠
      When the deal is played out
      Then the score becomes 26–12
