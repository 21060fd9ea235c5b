"""`cribbage` here is the PyPI package of that name, not this project."""

from contextlib import suppress

from cribbage.card import Card
from cribbage.game import Hand
from cribbage.players import Player, WinGame
from cribbage.score import score_count, score_hand
from loop import rank, serve


def cards(codes):
    return [Card("DCHS".index(code[1]) * 13 + rank(code) - 1) for code in codes]


class InOrder(Player):
    def ask_for_play(self, plays):
        count = sum(card.value for card in plays)
        return next(card for card in self.hand if count + card.value <= 31)


def show(request):
    return score_hand(cards(request["hand"]), *cards([request["starter"]]))


def peg(request):
    return score_count(cards(request["pile"]))


def deal(request):
    players = [InOrder(), InOrder()]
    for player, hand, score in zip(players, request["hands"], request["scores"], strict=True):
        player.hand, player.score = cards(hand), score
    hand = Hand(players[request["dealer"]], players[1 - request["dealer"]])
    hand.dealer.crib = cards(request["crib"])
    [hand.turn_card] = cards([request["starter"]])
    with suppress(WinGame):
        hand.counting()
        hand.count_hands()
    return [player.score for player in players]


serve("cribbage", {"show": show, "peg": peg, "deal": deal})
