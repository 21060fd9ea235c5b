"""The browser's engine, run by node and held to Python's."""

import json
from contextlib import suppress
from random import Random

import pytest

from cribbage import (
    PACK,
    RULE_SETS,
    CribbageError,
    census,
    parse_cards,
    parse_rules,
    rank_discards,
    say_count,
    score_hand,
)
from cribbage.drawing.board import board
from cribbage.engine.cards import codes
from cribbage.notation.reading import read_cards, read_hand
from cribbage.scenarios.reader import the_rulebook
from cribbage.strategy.discards import rank_discards_without_suits
from cribbage.verify.sweep import DEALS
from tests.browser.node import ask
from tests.games import by_brute_force, random_rules
from tests.notation.typed import DOUBTFUL, PLAYS, TYPED

pytestmark = pytest.mark.slow
LOWBALL = parse_rules("lowball = true")
THREE_CARDS = parse_rules("dealt = 5\ncrib_flush_needs_starter = false\npoints.flush = 3")
HOUSES = [parse_rules("[points]\nnobs = 2"), *(random_rules(Random(seed)) for seed in range(12))]


def summary(cli, node, *options):
    done = cli("verify", *options, "--json", "-", "--", *node)
    found = json.loads(done.stdout)["summary"]
    assert (done.returncode, found["skipped"]) == (0, 0), done.stderr
    return found


def test_it_passes_every_scenario(cli, node):
    assert summary(cli, node)["passed"] == len(the_rulebook().cases)


def scoring_of(name):
    """All that a hand's or a pile's points depend on."""
    rules = RULE_SETS[name]
    return rules.kept, rules.crib_flush_needs_starter, rules.points


@pytest.mark.parametrize("name", RULE_SETS)
def test_it_passes_the_sweep(cli, node, name):
    sweep = ["--sweep", "--rules", name]
    if name != "six-card" and scoring_of(name) == scoring_of("six-card"):
        assert summary(cli, node, *sweep, "--only", f"sweep.{name}.deals")["passed"] == DEALS
    else:
        assert summary(cli, node, *sweep)["passed"] > 100_000


def test_it_plays_house_rules_that_it_is_sent(cli, node, tmp_path):
    (tmp_path / "house.toml").write_text(
        "dealt = 8\ntarget = 91\nstinkhole = true\npoints.nobs = 2"
    )
    assert summary(cli, node, "--rules", "house.toml")["passed"] > 300


def test_it_scores_and_says_hands_under_any_rules(node):
    random = Random(3)
    holdings = []
    for rules in HOUSES:
        for pack in (PACK, PACK[:28], PACK[::4], PACK[36:]) * 10:
            crib = random.random() < 0.5
            *hand, starter = random.sample(pack, 1 + (4 if crib else rules.kept))
            holdings.append((hand, starter, crib, rules))
    requests = [
        {"hand": codes(hand), "starter": starter.code, "crib": crib, "rules": rules}
        for hand, starter, crib, rules in holdings
    ]
    scored, said = ask(node, "show", requests), ask(node, "say", requests)
    assert [each["points"] for each in scored] == [
        sum(by_brute_force(*h).values()) for h in holdings
    ]
    assert [each["said"] for each in said] == [say_count(score_hand(*h)) for h in holdings]
    assert any("two for his nobs" in each["said"] for each in said[:40])


def test_its_census_is_pythons(node):
    asked = [(crib, rules) for rules in (HOUSES[0], THREE_CARDS) for crib in (False, True)]
    replies = ask(node, "census", [{"crib": crib, "rules": rules} for crib, rules in asked])
    assert [tuple(reply["hands"]) for reply in replies] == [census(*each) for each in asked]


def test_it_draws_pythons_board_for_any_target(node):
    sizes = [{"target": target, "sides": 2 + target % 3} for target in (*range(2, 250), 999)]
    assert [reply["svg"] for reply in ask(node, "board", sizes)] == [
        board(**each) for each in sizes
    ]


def with_slips(texts):
    """Each text, and a hundred mistypings of it."""
    random = Random(1)
    pieces = [*"015jAhS♥🂵🂼|/+,.()[]x\t", "10", "cut", "crib", "hand", "of", "five", " - "]
    pieces += [" go ", " is ", " a ", " as ", " with ", "'s "]

    def spoiled(text):
        for _ in range(random.randint(1, 3)):
            at = random.randint(0, len(text))
            text = text[:at] + random.choice(pieces) + text[at + random.randint(0, 2) :]
        return text

    return [*texts, *(spoiled(text) for text in texts for _ in range(100))]


def test_it_reads_and_says_hands_as_python_does(node):
    random = Random(1)
    texts = with_slips([*TYPED, *DOUBTFUL])
    texts += [" ".join(codes(random.sample(PACK[:28], 5))) for _ in range(500)]
    for text, reply in zip(texts, ask(node, "read", [{"text": t} for t in texts]), strict=True):
        try:
            typed = read_hand(text)
        except CribbageError:
            assert TYPED.get(text, "") in reply["error"], text
        else:
            cards = {"hand": list(codes(typed.hand)), "starter": typed.starter.code}
            facts = {"crib": typed.crib, "suited": typed.suited, "said": say_count(typed.score)}
            assert reply == cards | facts | {"doubt": typed.doubt}, text


def test_it_orders_cards_and_ends_counts_as_python_does(node):
    def unless_refused(read, text):
        with suppress(CribbageError):
            return read(text)

    texts = with_slips(["5D, 5H 5C 5S", *TYPED, *PLAYS])
    requests = [{"text": text} for text in texts]
    replies = zip(texts, ask(node, "parse", requests), ask(node, "ends", requests), strict=True)
    for text, parsed, ended in replies:
        cards, reading = unless_refused(parse_cards, text), unless_refused(read_cards, text)
        assert parsed.get("cards") == (cards and list(codes(cards))), text
        assert set(ended.get("ends", [])) == (reading.count_ends if reading else set()), text


def test_a_tap_on_the_pack_keeps_what_was_typed(node):
    picks = {
        ("counter", "", "5H 5C 5S JD 5D"): "5♥ 5♣ 5♠ J♦ cut 5♦",
        ("counter", "5H 5C 5S JD 5D", "5C 6C"): "5♥ 5♠ J♦ 6♣ cut 5♦",
        ("counter", "5H 5C 5S JD 5D", "6C 5C"): "5♥ 5♠ J♦ 6♣ cut 5♦",
        ("counter", "5H 5C 5S JD 5D", "5D 6C"): "5♥ 5♣ 5♠ J♦ cut 6♣",
        ("counter", "5H 5C 5S JD 5D", "6C 5D"): "5♥ 5♣ 5♠ J♦ cut 6♣",
        ("counter", "cut 5D 5H 5C 5S JD", "5H 6C"): "5♣ 5♠ J♦ 6♣ cut 5♦",
        ("counter", "Box: 2H (QC) 4H 6H 8H", "2H 3H"): "Box 4♥ 6♥ 8♥ 3♥ cut Q♣",
        ("counter", "starter is 5D", "5H 5C 5S JD"): "5♥ 5♣ 5♠ J♦ starter 5♦",
        ("counter", "what?", "5H"): "5♥",
        ("discard", "5D, 5H 5C", "5H 6C"): "5♦ 5♣ 6♣",
        ("pegging", "KC 8D 7H | 2C 2D", "8D 2S"): "K♣ 7♥ go 2♣ 2♦ 2♠",
    }
    requests = [{"tool": tool, "text": text, "taps": taps.split()} for tool, text, taps in picks]
    assert [reply["text"] for reply in ask(node, "pick", requests)] == list(picks.values())


def test_it_values_throws_as_python_does(node):
    random = Random(2)
    deals = [
        (random.sample(pack, rules.dealt), own, rules)
        for rules in (*RULE_SETS.values(), *HOUSES[:4], LOWBALL)
        for pack in (PACK, PACK[::4], PACK[32:])
        for own in (True, False)
    ]
    requests = [{"dealt": codes(dealt), "own": own, "rules": rules} for dealt, own, rules in deals]
    for deal, reply in zip(deals, ask(node, "discards", requests), strict=True):
        ours = [
            (list(codes(t.thrown)), t.hand, t.crib, t.value, t.low, t.high)
            for t in rank_discards(*deal)
        ]
        keys = ("thrown", "hand", "crib", "value", "low", "high")
        assert [tuple(each[key] for key in keys) for each in reply["throws"]] == ours
    for deal, reply in zip(deals, ask(node, "suitless", requests), strict=True):
        ours = [
            ([card.rank.code for card in t.thrown], t.hand, t.crib, t.value, t.low, t.high)
            for t in rank_discards_without_suits(*deal)
        ]
        assert [tuple(each[key] for key in keys) for each in reply["throws"]] == ours


def test_the_good_computer_takes_points_and_does_not_lead_a_five(node):
    takes, leads = ask(
        node,
        "choose",
        [
            {"held": ["2C", "8D", "KS"], "pile": ["7H"]},
            {"held": ["5C", "4D", "5H", "6S", "KD", "9C"], "pile": []},
        ],
    )
    assert takes["card"] == "8D"
    assert leads["card"] == "4D"
    assert leads["thrown"] == ["KD", "9C"]
