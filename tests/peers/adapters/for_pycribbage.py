from contextlib import suppress

from loop import rank, serve
from pycribbage.cribbage_game import CribbageGame
from pycribbage.cribbage_tools import GameOver
from pycribbage.deck_tools import Card, Hand
from pycribbage.player import Player
from pycribbage.scorer import ScoreThePlay, ScoreTheShow


def cards(codes):
    hand = Hand()
    for code in codes:
        hand.add_card(Card("CDHS".index(code[1]), rank(code)))
    return hand


class InOrder:
    """Throws the two cards listed last, and lays the first that fits."""

    def update_hand(self, hand):
        self.hand = hand

    def update_on_table(self, table):
        self.room = 31 - sum(card.face_value for card in table.cards)

    def choose_discard(self):
        return [4, 5]

    def choose_play(self):
        fits = (at for at, card in enumerate(self.hand.cards) if card.face_value <= self.room)
        return next(fits, None)


class Game(CribbageGame):
    """The program's own game, without its log and state files."""

    create_log_file = logger = save_state = lambda *arguments: None


def show(request):
    return ScoreTheShow(cards([*request["hand"], request["starter"]]), request["crib"]).score


def peg(request):
    return ScoreThePlay(cards(request["pile"])).score


def deal(request):
    dealer, hands, crib = request["dealer"], request["hands"], request["crib"]
    players = [Player(str(seat), InOrder(), InOrder()) for seat in (0, 1)]
    for seat, player in enumerate(players):
        player.score, player.is_dealer = request["scores"][seat], seat == dealer
    dealt = {
        "dealer_hand": cards(hands[dealer] + crib[:2]),
        "pone_hand": cards(hands[1 - dealer] + crib[2:]),
        "cut_card": cards([request["starter"]]),
        "deck": None,
    }
    game = Game(players, {0: dealt})
    game.set_pone_dealer()
    with suppress(GameOver):
        game.play_round(0)
    return [player.score for player in players]


serve("pycribbage", {"show": show, "peg": peg, "deal": deal}, thirty_one=1)
