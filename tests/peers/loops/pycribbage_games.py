"""Plays pycribbage's own game, with its own players and shuffle, and prints what happens.

Each override only prints, and leaves every decision to the program.
"""

import random
import sys

from pycribbage.cribbage_game import CribbageGame
from pycribbage.discard_methods import RandomDiscard
from pycribbage.player import Player
from pycribbage.the_play_methods import RandomThePlay


class PrintingPlayer(Player):
    def move_to_crib(self, to_discard, crib):
        print("throw", self.name, *(self.hand.cards[place] for place in to_discard))
        super().move_to_crib(to_discard, crib)

    def update_score(self, increment):
        print("peg", self.name, increment)
        super().update_score(increment)


class PrintingPlay(RandomThePlay):
    def __init__(self, name):
        super().__init__()
        self.name = name

    def choose_play(self):
        place = super().choose_play()
        print(f"go {self.name}" if place is None else f"lay {self.name} {self.hand.cards[place]}")
        return place


class PrintingGame(CribbageGame):
    def deal_hands(self):
        dealt = super().deal_hands()
        print("dealer", self.dealer.name)
        for player in (self.dealer, self.pone):
            print("hand", player.name, *player.hand.cards)
        return dealt

    def the_play(self):
        print("starter", *self.cut_card.cards)
        super().the_play()

    def save_state(self):
        """It would write a file after every card."""


random.seed(0)
for _ in range(int(sys.argv[1])):
    print("players North South")
    players = [PrintingPlayer(n, RandomDiscard(), PrintingPlay(n)) for n in ("North", "South")]
    game = PrintingGame(players, batch_mode=True)
    game.play_game()
    print("winner", game.winner)
