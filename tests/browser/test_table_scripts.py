"""Whole games through the table's scripts, under every rule set and way of playing, in node."""

import json
import random
import re
from itertools import pairwise

import pytest

from cribbage import RULE_SETS, parse_records
from cribbage.engine.cards import BY_CODE
from cribbage.notation.house import settings_of
from tests.browser.node import ask
from tests.games import random_rules

pytestmark = pytest.mark.slow
WAYS = {
    "friends": [[], [], ["Ann", "Bob"]],
    "level": ["easy", "good"],
    "counting": ["auto", "own", "total"],
    "calling": [False, True],
    "sayingGo": [False, True],
    "checking": [False, True],
    "muggins": [False, True],
}


def options_for(rules, players, chance):
    settings = {"based_on": rules.based_on, **settings_of(rules)}
    text = json.dumps(settings) if rules.is_house else rules.name
    ways = {key: chance.choice(values) for key, values in WAYS.items()}
    return {**ways, "rules": text, "players": players, "coach": "warn"}


@pytest.fixture(scope="module")
def games(node):
    chance = random.Random(13)
    every = [*RULE_SETS.values()] * 2 + [random_rules(chance) for _ in range(30)]
    options = [options_for(rules, n, chance) for rules in every for n in rules.players]
    replies = ask(node, "sit", [{"options": each, "seed": n + 1} for n, each in enumerate(options)])
    return [{**reply, "options": each} for reply, each in zip(replies, options, strict=True)]


def fits(step, seat):
    room = 31 - sum(BY_CODE[code].value for code in step["pile"])
    return any(BY_CODE[code].value <= room for code in step["held"][seat])


def test_every_game_ends_and_its_record_passes_the_referee(games, cli):
    text = "".join(game["record"] for game in games)
    judged = json.loads(cli("referee", "-", "--json", "-", input=text).stdout)
    assert (judged["games"], judged["faults"]) == (len(games), [])
    assert text.count("\nwinner ") == len(games)
    assert " muggins Computer" in text
    assert " muggins You" in text


def test_the_pegs_only_go_forward_and_end_where_pythons_do(games):
    for game in games:
        shown = [step["scores"] for step in game["steps"]]
        for before, after in pairwise(shown):
            assert all(now >= then for then, now in zip(before, after, strict=True))
        [record] = parse_records(game["record"])
        *_, (end, _) = record.replay()
        assert shown[-1] == list(end.scores)


def test_a_reload_comes_back_to_the_same_step(games):
    assert {same for game in games for same in game["reloads"]} == {True}


def test_the_count_is_that_of_the_cards_on_the_pile(games):
    for step in (step for game in games for step in game["steps"]):
        if isinstance(step["count"], int):
            assert step["count"] == sum(BY_CODE[code].value for code in step["pile"])


def test_go_is_said_by_all_who_are_passed_over_and_by_nobody_else(games):
    goes = 0
    for step in (step for game in games for step in game["steps"]):
        saying = {seat for seat, call in enumerate(step["calls"]) if call == "Go"}
        assert not any(fits(step, seat) for seat in saying)
        goes += len(saying)
        if step["ask"] == "peg":
            holding = {seat for seat, held in enumerate(step["held"]) if held}
            assert holding - {step["seat"]} <= saying
    assert goes


def test_people_are_asked_only_for_what_they_have_taken_over(games):
    for game in games:
        options, steps = game["options"], game["steps"]
        asked = {step["ask"] for step in steps}
        stuck = [step for step in steps if step["ask"] == "lay" and not fits(step, step["seat"])]
        assert ("call" in asked) == options["calling"]
        assert options["sayingGo"] or not stuck
        assert options["checking"] or "check" not in asked
        assert options["counting"] == "own" or "pick" not in asked
        assert options["counting"] == "total" or "total" not in asked


def test_the_computer_miscounts_now_and_then_and_only_when_it_is_checked(games):
    wrong = []
    for game in games:
        people = len(game["options"]["friends"]) or 1
        claims = [claim for claim in game["claims"] if claim["seat"] >= people]
        assert game["options"]["checking"] or not claims
        for claim in claims:
            score = [each for each in claim["score"] if each["kind"] not in ("go", "last-card")]
            if score:
                wrong.append(claim["claimed"] != sum(each["points"] for each in claim["score"]))
    assert 0.12 < sum(wrong) / len(wrong) < 0.35


def test_the_log_is_in_sentences(games):
    for line in (line for game in games for line in game["log"]):
        assert re.fullmatch(r"[A-Z].*[.!]", line)
        assert not re.search(r"undefined|NaN|null|You \w+[^s]s |[a-z,] You\b|You's", line)
