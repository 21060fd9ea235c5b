Feature: A whole game
  A game is the cut, and then one deal after another until somebody goes out. In these examples each
  player lays the first of their listed cards that fits.

  @rule:winning.whole-game.taking-turns
  Rule: The crib and the lead change hands with every deal
    The lowest cut deals first. After that the deal passes to the left, and scores carry over.

    @id:winning.whole-game.same-cards-twice
    Example: The same cards twice, so that only the dealer changes
      Given the cut for deal is 3♣ K♦
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ 2♠ |
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ 2♠ |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score |
        | 1      | 2     | 1    | 16–6  |
        | 2      | 1     | 2    | 27–17 |
      And nobody has won

    @id:winning.whole-game.after-a-tie
    Example: After a tied cut, Player 2 deals first
      Given the cut for deal is 9♣ 9♦
      And the cut for deal is Q♥ 10♠
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ 2♠ |
      And a deal in which 2♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ K♠ |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score |
        | 2      | 1     | 2    | 11–11 |
        | 1      | 2     | 1    | 12–13 |

  @rule:winning.whole-game.to-the-end
  Rule: The deals go on until somebody goes out
    The game ends there, even in the middle of a deal, and the scores say whether it is a skunk.

    @id:winning.whole-game.cut-to-result
    Example: Four deals, from the cut to a double skunk
      Given the cut for deal is 8♥ A♣
      And a deal in which 6♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♣ 10♦ 2♥ 4♣ | 7♣ 7♦  |
        | 2      | 5♣ 6♦ 4♥ 4♠  | 8♥ 8♠  |
      And a deal in which 2♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ K♠ |
      And a deal in which 6♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♣ 10♦ 2♥ 4♣ | 7♣ 7♦  |
        | 2      | 5♣ 6♦ 4♥ 4♠  | 8♥ 8♠  |
      And a deal in which 2♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 4♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ K♠ |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score |
        | 2      | 1     | 2    | 2–59  |
        | 1      | 2     | 1    | 3–61  |
        | 2      | 1     | 2    | 5–120 |
        | 1      | 2     | 1    | 5–121 |
      And Player 2 wins
      And the loser is double skunked

    @id:winning.whole-game.no-more-deals
    Example: Counting first wins it, and there is no third deal
      Given the score is 95–108
      And the cut for deal is 3♣ K♦
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ 2♠ |
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ 2♠ |
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ 2♠ |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score   |
        | 1      | 2     | 1    | 111–114 |
        | 2      | 1     | 2    | 121–115 |
      And Player 1 wins
      And the loser is not skunked

    @id:winning.whole-game.skunk-line
    Scenario Outline: Ending on the skunk line, and just past it
      Given the score is <before>
      And the cut for deal is 3♣ K♦
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ 6♥ | 10♥ 2♠ |
      When the game is played
      Then the score becomes <after>
      And the loser is <result>

      Examples:
        | id    | before | after  | result      |
        | on-90 | 105–84 | 121–90 | skunked     |
        | on-91 | 105–85 | 121–91 | not skunked |

  @rule:winning.whole-game.variants
  Rule: The deal passes to the left in every variant
    Whoever is on the dealer's left leads. The crib is the dealer's, except in the box game.

    @id:winning.whole-game.three-players
    Example: Three players each deal once
      Given the three-player rules
      And the cut for deal is 7♦ J♠ 2♥
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | K♣ 10♦ 8♣ 6♥ | 7♥     |
        | 2      | Q♦ 10♠ 4♦ 6♣ | 8♦     |
        | 3      | K♦ Q♠ 8♠ 4♣  | 10♥    |
        | pack   |              | 2♠     |
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | K♣ 10♦ 8♣ 6♥ | 7♥     |
        | 2      | Q♦ 10♠ 4♦ 6♣ | 8♦     |
        | 3      | K♦ Q♠ 8♠ 4♣  | 10♥    |
        | pack   |              | 2♠     |
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | K♣ 10♦ 8♣ 6♥ | 7♥     |
        | 2      | Q♦ 10♠ 4♦ 6♣ | 8♦     |
        | 3      | K♦ Q♠ 8♠ 4♣  | 10♥    |
        | pack   |              | 2♠     |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score    |
        | 3      | 1     | 3    | 4–12–13  |
        | 1      | 2     | 1    | 21–21–18 |
        | 2      | 3     | 2    | 30–41–24 |

    @id:winning.whole-game.partners
    Example: The two sides have the crib in turn
      Given the partners rules
      And the cut for deal is 7♦ J♠ 9♥ 2♣
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | K♣ 10♦ 8♣ 6♥ | 7♥     |
        | 2      | Q♦ 10♠ 4♦ 6♣ | 8♦     |
        | 3      | K♦ Q♠ 8♠ 4♣  | 10♥    |
        | 4      | Q♣ 10♣ 6♠ 2♦ | 2♠     |
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | K♣ 10♦ 8♣ 6♥ | 7♥     |
        | 2      | Q♦ 10♠ 4♦ 6♣ | 8♦     |
        | 3      | K♦ Q♠ 8♠ 4♣  | 10♥    |
        | 4      | Q♣ 10♣ 6♠ 2♦ | 2♠     |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score |
        | 4      | 1     | 4    | 10–26 |
        | 1      | 2     | 1    | 30–42 |

    @id:winning.whole-game.box
    Example: The box stays one seat ahead of the deal
      Given the box rules
      And the cut for deal is 3♣ K♦
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥     |
        | 2      | K♣ 10♦ 8♣ 6♥ | 8♦     |
        | pack   |              | 10♥ 2♠ |
      And a deal in which 5♠ is turned:
        | player | keeps        | throws |
        | 1      | Q♦ 10♠ 4♦ 6♣ | 7♥     |
        | 2      | K♣ 10♦ 8♣ 6♥ | 8♦     |
        | pack   |              | 10♥ 2♠ |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score |
        | 1      | 2     | 2    | 10–12 |
        | 2      | 1     | 1    | 27–17 |

    @id:winning.whole-game.five-card
    Example: The five-card head start is taken once
      Given the five-card rules
      And the cut for deal is 3♣ K♦
      And a deal in which 5♠ is turned:
        | player | keeps     | throws |
        | 1      | Q♦ 10♠ 4♦ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ | 10♥ 2♠ |
      And a deal in which 5♠ is turned:
        | player | keeps     | throws |
        | 1      | Q♦ 10♠ 4♦ | 7♥ 8♦  |
        | 2      | K♣ 10♦ 8♣ | 10♥ 2♠ |
      When the game is played
      Then the deals go:
        | dealer | leads | crib | score |
        | 1      | 2     | 1    | 10–8  |
        | 2      | 1     | 2    | 15–18 |
