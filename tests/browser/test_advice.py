"""The second part's advice, held against the strong player's figures."""

import json
import random
import re
from html import unescape
from itertools import combinations
from statistics import mean

import pytest

from cribbage.engine.cards import BY_CODE
from tests.browser.node import ask
from tests.guide.weights import lessons

pytestmark = pytest.mark.slow


def test_each_piece_of_advice_is_the_best_choice_and_what_it_warns_of_is_wrong(site, node):
    pages = "".join(page.read_text("utf-8") for page in lessons(site))
    tasks = [json.loads(unescape(text)) for text in re.findall(r"data-task='([^']*)'", pages)]
    advice = [task for task in tasks if task.get("widget") == "choice"]
    requests = [{"position": task, "tried": [task["best"], task["not"]]} for task in advice]
    assert len(advice) >= 20
    for task, reply in zip(advice, ask(node, "weigh", requests), strict=True):
        assert reply["costs"][0] == pytest.approx(0), task["id"]
        assert reply["right"] == [True, False], task["id"]


def value_of(code):
    return BY_CODE[code].value


def mean_cost(node, laid, is_advised, is_warned_of, deals=60):
    """What the card warned of costs beyond the advised, over random turns that offer both."""
    dice, requests = random.Random(1), []
    while len(requests) < deals:
        cards = dice.sample(sorted(BY_CODE), laid + 4 - laid // 2)
        pile, held = cards[:laid], cards[laid:]
        # A pair or a fifteen would be a reason of its own.
        quiet = [
            card
            for card in held
            if sum(other[0] == card[0] for other in cards) == 1
            and sum(map(value_of, [*pile, card])) != 15
        ]
        advised = [card for card in quiet if is_advised(pile, card)]
        warned_of = [card for card in quiet if is_warned_of(pile, card)]
        if advised and warned_of:
            position = {"pile": pile, "held": held}
            requests.append({"position": position, "tried": [advised[:1], warned_of[:1]]})
    return mean(reply["costs"][1] - reply["costs"][0] for reply in ask(node, "weigh", requests))


def leaving(*counts):
    return lambda pile, card: sum(map(value_of, [*pile, card])) in counts


def apart_by(*gaps):
    return lambda pile, card: abs(BY_CODE[pile[0]].rank - BY_CODE[card].rank) in gaps


@pytest.mark.parametrize(
    ("laid", "advised", "warned_of"),
    [
        pytest.param(0, leaving(1, 2, 3, 4), leaving(6, 7, 8, 9, 10), id="lead low"),
        pytest.param(0, leaving(10), leaving(5), id="never a five"),
        pytest.param(1, leaving(*range(6, 15)), leaving(5), id="the trap at 5"),
        pytest.param(2, leaving(22, 23, 24, 25), leaving(21), id="the trap at 21"),
        pytest.param(1, apart_by(*range(3, 13)), apart_by(1), id="stay away from a run"),
        pytest.param(2, leaving(28, 29, 30), leaving(22, 23, 24), id="play for the go"),
    ],
)
def test_a_rule_of_thumb_for_the_play_pays_beyond_its_own_hand(node, laid, advised, warned_of):
    assert mean_cost(node, laid, advised, warned_of) > 0.2


def test_fives_and_cards_that_make_five_help_a_crib_and_kings_and_wide_cards_do_not(node):
    throws = [[f"{one}C", f"{other}D"] for one, other in combinations("A23456789TJQK", 2)]
    rest = ["4H", "7H", "9S", "QS"]
    requests = [{"position": {"held": t + rest, "ownCrib": True}, "tried": [t]} for t in throws]
    replies = ask(node, "weigh", requests)
    cribs = {a[0] + b[0]: reply["cribs"][0] for (a, b), reply in zip(throws, replies, strict=True)}
    by_rank = {rank: mean(v for k, v in cribs.items() if rank in k) for rank in "A23456789TJQK"}
    assert (max(by_rank, key=by_rank.get), min(by_rank, key=by_rank.get)) == ("5", "K")
    assert cribs["23"] > by_rank["5"] > mean(cribs.values()) > max(cribs["7K"], cribs["9K"])
