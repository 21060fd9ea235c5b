Feature: The 19–13 deal
  One deal of six-card cribbage, followed from the first card to the last peg. It comes from a
  published walk-through whose pictures are lost, and with them the suits of Player 2's second queen
  and king. We chose Q♦ and K♠. All twelve possible choices score the same.

  @rule:examples.nineteen-thirteen.whole
  Rule: A deal is the throw, the starter, the play and the show
    Player 1 deals, and so has the crib. The two players come out of the play level, and the crib
    makes the difference.

    @id:examples.nineteen-thirteen.deal
    Example: From the deal to the last peg
      Given Player 1 deals
      And Player 1 is dealt 6♥ 7♠ 8♦ 9♠ A♦ 4♦ and throws A♦ 4♦
      And Player 2 is dealt Q♥ Q♦ K♠ J♣ 2♥ 3♣ and throws 2♥ 3♣
      And the starter 10♣
      When the cards are laid:
        | player | card | count | pegs | for        |
        | 2      | Q♥   | 10    |      |            |
        | 1      | 9♠   | 19    |      |            |
        | 2      | K♠   | 29    | 1    | go         |
        | 1      | 8♦   | 8     |      |            |
        | 2      | Q♦   | 18    |      |            |
        | 1      | 7♠   | 25    |      |            |
        | 1      | 6♥   | 31    | 2    | thirty-one |
        | 2      | J♣   | 10    | 1    | last card  |
      Then Player 2 counts 11 in the hand:
        | combination | cards        | points |
        | pair        | Q♥ Q♦        | 2      |
        | run         | 10♣ J♣ Q♥ K♠ | 4      |
        | run         | 10♣ J♣ Q♦ K♠ | 4      |
        | his nobs    | J♣           | 1      |
      And Player 1 counts 9 in the hand:
        | combination | cards           | points |
        | fifteen     | 6♥ 9♠           | 2      |
        | fifteen     | 7♠ 8♦           | 2      |
        | run         | 6♥ 7♠ 8♦ 9♠ 10♣ | 5      |
      And Player 1 counts 8 in the crib:
        | combination | cards       | points |
        | fifteen     | A♦ 4♦ 10♣   | 2      |
        | fifteen     | 2♥ 3♣ 10♣   | 2      |
        | run         | A♦ 2♥ 3♣ 4♦ | 4      |
      And the score becomes 19–13
      And nobody has won

    @id:examples.nineteen-thirteen.dealers-throw
    Example: Player 1 keeps a run and two fifteens
      Given the hand 6♥ 7♠ 8♦ 9♠ A♦ 4♦
      When the player throws A♦ 4♦
      Then the player keeps 6♥ 7♠ 8♦ 9♠

    @id:examples.nineteen-thirteen.non-dealers-throw
    Example: Player 2 keeps a double run
      Given the hand Q♥ Q♦ K♠ J♣ 2♥ 3♣
      When the player throws 2♥ 3♣
      Then the player keeps Q♥ Q♦ K♠ J♣

    @id:examples.nineteen-thirteen.lost-suits
    Scenario Outline: The lost suits make no difference
      Given Player 1 deals
      And Player 1 holds 9♠ 8♦ 7♠ 6♥
      And Player 2 holds Q♥ <king> <queen> J♣
      And the crib A♦ 4♦ 2♥ 3♣
      And the starter 10♣
      When the deal is played out
      Then the score becomes 19–13

      Examples:
        | id                    | queen | king |
        | clubs-and-clubs       | Q♣    | K♣   |
        | clubs-and-diamonds    | Q♣    | K♦   |
        | clubs-and-hearts      | Q♣    | K♥   |
        | clubs-and-spades      | Q♣    | K♠   |
        | diamonds-and-clubs    | Q♦    | K♣   |
        | diamonds-and-diamonds | Q♦    | K♦   |
        | diamonds-and-hearts   | Q♦    | K♥   |
        | diamonds-and-spades   | Q♦    | K♠   |
        | spades-and-clubs      | Q♠    | K♣   |
        | spades-and-diamonds   | Q♠    | K♦   |
        | spades-and-hearts     | Q♠    | K♥   |
        | spades-and-spades     | Q♠    | K♠   |

  @rule:examples.nineteen-thirteen.counts
  Rule: The same starter serves all three counts
    The ten of clubs lengthens a run in each hand, makes the jack his nobs, and gives the crib both
    of its fifteens.

    @id:examples.nineteen-thirteen.non-dealers-hand
    Example: Player 2 counts eleven
      Given the hand Q♥ Q♦ K♠ J♣
      And the starter 10♣
      When the hand is counted
      Then it scores 11:
        | combination | cards        | points |
        | pair        | Q♥ Q♦        | 2      |
        | run         | 10♣ J♣ Q♥ K♠ | 4      |
        | run         | 10♣ J♣ Q♦ K♠ | 4      |
        | his nobs    | J♣           | 1      |

    @id:examples.nineteen-thirteen.dealers-hand
    Example: Player 1 counts nine
      Given the hand 6♥ 7♠ 8♦ 9♠
      And the starter 10♣
      When the hand is counted
      Then it scores 9:
        | combination | cards           | points |
        | fifteen     | 6♥ 9♠           | 2      |
        | fifteen     | 7♠ 8♦           | 2      |
        | run         | 6♥ 7♠ 8♦ 9♠ 10♣ | 5      |

    @id:examples.nineteen-thirteen.crib
    Example: The crib adds eight
      Given the crib A♦ 4♦ 2♥ 3♣
      And the starter 10♣
      When the crib is counted
      Then it scores 8:
        | combination | cards       | points |
        | fifteen     | A♦ 4♦ 10♣   | 2      |
        | fifteen     | 2♥ 3♣ 10♣   | 2      |
        | run         | A♦ 2♥ 3♣ 4♦ | 4      |

  @rule:examples.nineteen-thirteen.what-if
  Rule: Other cards would have told another story
    Each of these changes one thing about the deal.

    @id:examples.nineteen-thirteen.jack-turned
    Example: If a jack had been turned
      Player 1 would peg two at once. The walk-through calls this "his nobs", a common slip: it is
      his heels.

      Given Player 1 deals
      And Player 1 holds 9♠ 8♦ 7♠ 6♥
      And Player 2 holds Q♥ K♠ Q♦ J♣
      And the crib A♦ 4♦ 2♥ 3♣
      And the starter J♦
      When the deal is played out
      Then Player 1 pegs 2 for his heels
      And the score becomes 20–18

    @id:examples.nineteen-thirteen.queen-paired
    Example: If Player 1 had paired the queen
      Given the pile Q♥
      When Q♣ is laid
      Then it scores 2:
        | combination | cards | points |
        | pair        | Q♥ Q♣ | 2      |

    @id:examples.nineteen-thirteen.third-queen
    Example: Player 2 would have answered with a third
      This is why Player 2 leads from the pair.

      Given the pile Q♥ Q♣
      When Q♦ is laid
      Then it scores 6:
        | combination     | cards    | points |
        | three of a kind | Q♥ Q♣ Q♦ | 6      |

    @id:examples.nineteen-thirteen.five-on-the-queen
    Example: If Player 1 had held a five
      Given the pile Q♥
      When 5♠ is laid
      Then it scores 2:
        | combination | cards | points |
        | fifteen     | Q♥ 5♠ | 2      |

    @id:examples.nineteen-thirteen.at-29
    Scenario Outline: An ace or a two would have to be laid at 29
      Given the pile Q♥ 9♠ K♠
      And the hand <hand>
      When the turn comes
      Then the player may lay <cards>

      Examples:
        | id          | hand     | cards   |
        | as-dealt    | 8♦ 7♠ 6♥ | nothing |
        | with-an-ace | 8♦ 7♠ A♦ | A♦      |
        | with-a-two  | 8♦ 7♠ 2♦ | 2♦      |

    @id:examples.nineteen-thirteen.two-at-29
    Example: The two would have made 31
      Given the pile Q♥ 9♠ K♠
      When 2♦ is laid
      Then it scores 2

    @id:examples.nineteen-thirteen.queen-breaks-the-run
    Example: Without the queen, eight, seven, six would have been a run
      Given the pile 8♦ Q♦ 7♠
      When 6♥ is laid
      Then it scores 2:
        | combination | cards       | points |
        | thirty-one  | 8♦ Q♦ 7♠ 6♥ | 2      |

    @id:examples.nineteen-thirteen.going-out-first
    Example: If it had been the last deal of the game
      Player 1 is ahead, and has seventeen points still to count. But Player 2 counts first.

      Given Player 1 deals
      And the score is 110–108
      And Player 1 holds 9♠ 8♦ 7♠ 6♥
      And Player 2 holds Q♥ K♠ Q♦ J♣
      And the crib A♦ 4♦ 2♥ 3♣
      And the starter 10♣
      When the deal is played out
      Then Player 2 counts 11 in the hand
      And the score becomes 112–121
      And Player 2 wins

    @id:examples.nineteen-thirteen.deal-passes
    Example: Afterwards, the deal passes to Player 2
      Given Player 1 deals first
      When the cards are dealt
      Then Player 2 deals next

    @id:examples.nineteen-thirteen.seats-swapped
    Example: If the same cards then fell the other way round, the game would be level
      Given Player 2 deals
      And the score is 19–13
      And Player 1 holds Q♥ K♠ Q♦ J♣
      And Player 2 holds 9♠ 8♦ 7♠ 6♥
      And the crib A♦ 4♦ 2♥ 3♣
      And the starter 10♣
      When the deal is played out
      Then Player 2 counts 8 in the crib
      And the score becomes 32–32
