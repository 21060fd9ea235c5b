from cribbage_scorer import cribbage_scorer as scorer
from loop import rank, serve


def cards(codes):
    return [(rank(code), code[1]) for code in codes]


def show(request):
    [starter] = cards([request["starter"]])
    return scorer.show_calc_score(starter, cards(request["hand"]), request["crib"])[0]


def peg(request):
    return scorer.play_score_ongoing(cards(request["pile"]))[1]


serve("cribbage-scorer", {"show": show, "peg": peg})
