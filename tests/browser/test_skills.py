"""How answers are read, what comes back and when. Python's engine gives every answer."""

from datetime import datetime, timedelta

import pytest

from cribbage import score_play
from cribbage.about import DOCS
from cribbage.engine.cards import BY_CODE
from tests.browser.acting import combinations_in, number_for
from tests.browser.node import ask

pytestmark = pytest.mark.slow


def of_kind(task, kind, *sizes):
    found = combinations_in(task)
    return [each for each in found if each.kind == kind and len(each.cards) in (sizes or range(6))]


def ranks_in(task):
    return "".join(code[0] for code in task.get("cards") or task["pile"])


def pegs(task):
    return [each.kind for each in score_play([BY_CODE[c] for c in task["pile"]]).combinations]


def suits_like_the_starter(task):
    return sum(code[1] == task["cards"][-1][1] for code in task["cards"])


HAS_IT = {
    "fifteen-2": lambda task: of_kind(task, "fifteen", 2),
    "fifteen-3": lambda task: of_kind(task, "fifteen", 3),
    "fifteen-4": lambda task: of_kind(task, "fifteen", 4, 5),
    "pair": lambda task: of_kind(task, "pair"),
    "of-a-kind": lambda task: max(map(ranks_in(task).count, ranks_in(task))) > 2,
    "run": lambda task: of_kind(task, "run"),
    "double-run": lambda task: len(of_kind(task, "run")) > 1,
    "false-run": lambda task: {"A", "K"} <= set(ranks_in(task)),
    "flush": lambda task: of_kind(task, "flush"),
    "false-flush": lambda task: suits_like_the_starter(task) == 4 and not of_kind(task, "flush"),
    "nobs": lambda task: of_kind(task, "nobs"),
    "false-nobs": lambda task: "J" in ranks_in(task) and not of_kind(task, "nobs"),
    "peg-pair": lambda task: pegs(task) == ["pair"],
    "peg-run": lambda task: pegs(task) == ["run"],
    "peg-go": lambda task: number_for(task) == 1,
    "broken-pair": lambda task: pegs(task) == [],
    "their-crib": lambda task: task["ownCrib"] is False,
    "lead": lambda task: task["pile"] == [],
}


def test_every_spot_comes_back_as_a_fresh_hand_of_its_kind(node):
    [listed] = ask(node, "skills", [{}])
    assert HAS_IT.keys() < listed["spots"].keys()
    for spot in listed["spots"]:
        tasks = [
            r["task"] for r in ask(node, "again", [{"spot": spot, "seed": n} for n in range(8)])
        ]
        assert len(set(map(str, tasks))) == 8, spot
        assert all(map(HAS_IT.get(spot, bool), tasks)), spot


def test_each_skill_leads_to_its_lesson_and_its_drill(node):
    for skill in ask(node, "skills", [{}])[0]["skills"].values():
        assert (DOCS / f"learn/{skill['lesson']}.md").is_file()
        assert (DOCS / f"learn/drills/{skill.get('drill', 'index')}.md").is_file()


def test_a_drills_play_is_a_legal_one(node):
    for reply in ask(node, "play", [{"seed": n} for n in range(100)]):
        counts = [sum(BY_CODE[code].value for code in task["pile"]) for task in reply["tasks"]]
        assert max(counts) <= 31
        for task, count in zip(reply["tasks"], counts, strict=True):
            assert task["isLast"] or count < 31


def test_the_hand_of_the_day_is_one_deal(node):
    for reply in ask(node, "daily", [{"seed": day} for day in range(20800, 20810)]):
        throw, card, hand, crib = reply["tasks"]
        assert set(card["held"]) == set(hand["cards"][:4]) < set(throw["held"])
        assert set(throw["held"]) - set(card["held"]) < set(crib["cards"])
        assert len({*hand["cards"], *crib["cards"]}) == 9


def hand(text, crib=False):
    return {"cards": text.split(), "crib": crib}


def pile(text, last=False):
    return {"pile": text.split(), "isLast": last}


@pytest.mark.parametrize(
    ("task", "given", "suspects", "words"),
    [
        (hand("2C 4D 9H KS 8D"), 0, ["fifteen-3"], "Look again for fifteens of three cards"),
        (hand("9C TD JH JS 2C"), 5, ["double-run"], "Look again for double runs"),
        (hand("9C TD JH JS 2C"), 2, ["run"], "Look again for runs"),
        (hand("7C 7D 8H KS QC"), 4, ["fifteen-2", "pair"], "and for pairs"),
        (hand("7C 7D 8H KS QC"), 1, ["total"], "two fifteens and one pair"),
        (hand("QC KD AH 7S 9C"), 3, ["false-run"], "The ace is low"),
        (hand("2H 4H 6H 8H QC", crib=True), 4, ["false-flush"], "needs the starter too"),
        (hand("2H 4H 6H 8S KH"), 4, ["false-flush"], "cannot stand in"),
        (hand("2C 4D 6S 8H JH"), 1, ["false-nobs"], "nobody's nobs"),
        (pile("8C 7D 7H 6S"), 3, ["broken-run"], "The second 7 breaks the run"),
        (pile("6D 5S 6C"), 2, ["broken-pair"], "comes between them"),
        (pile("KC QD"), 2, ["broken-pair"], "needs one rank"),
        (pile("TC 7D 8H"), 2, ["peg-count"], "Only the whole count"),
        (pile("4C 6D 5H"), 2, ["peg-run"], "make a run"),
        (pile("9C 9D 9H"), 4, ["peg-pair"], "make three pairs"),
        (pile("KC QD 9H 2S", last=True), 3, ["peg-go"], "nothing more for the go"),
        (pile("KC QD 9H", last=True), 0, ["peg-go"], "Nobody can follow"),
        (pile("5D JC"), 15, [], "Give the points"),
        (pile("2H 4H 6H 8H"), 4, [], "Suits never score"),
    ],
)
def test_a_wrong_number_gets_its_own_reason(node, task, given, suspects, words):
    [reading] = ask(node, "wrong", [{"task": task, "given": given}])
    assert reading["suspects"] == suspects
    assert words in reading["words"]


OVERLOOKED = {
    "fifteen-2": lambda task: of_kind(task, "fifteen", 2),
    "fifteen-3": lambda task: of_kind(task, "fifteen", 3),
    "fifteen-4": lambda task: of_kind(task, "fifteen", 4, 5),
    "double-run": lambda task: of_kind(task, "run")[1:],
    "nobs": lambda task: of_kind(task, "nobs"),
    "flush": lambda task: of_kind(task, "flush"),
    None: lambda task: [],
}


def test_a_habit_is_named_from_totals_alone_and_never_the_wrong_one(node):
    """Twenty learners with each habit give the totals of 150 hands, until they are told of one."""
    tasks = [reply["task"] for reply in ask(node, "total", [{"seed": n} for n in range(3000)])]
    worths = list(map(number_for, tasks))
    named = {}
    for habit, overlooked in OVERLOOKED.items():
        missed = [sum(each.points for each in overlooked(task)) for task in tasks]
        answers = [
            {"task": task, "worth": worth, "given": worth - short}
            for task, worth, short in zip(tasks, worths, missed, strict=True)
        ]
        learners = [{"answers": answers[start::20]} for start in range(20)]
        told = [reply["spot"] for reply in ask(node, "watch", learners)]
        assert set(told) <= {habit, None}
        named[habit] = told.count(habit)
    # A long fifteen seldom comes without some other two points that could be the missing ones.
    assert named == {**dict.fromkeys(OVERLOOKED, 20), "fifteen-4": 17}


def tried(day, is_right, seconds=5):
    at = datetime(2027, 3, 20, 12) + timedelta(days=day)
    spots = {"got": ["pair"], "slips": []} if is_right else {"got": [], "slips": ["pair"]}
    each = {"at": at.timestamp() * 1000, "skill": "pairs", "right": is_right, "seconds": seconds}
    return {**each, **spots, "suspects": []}


@pytest.mark.parametrize(
    ("right_on", "missed_on", "returns"),
    [
        ([], [0], [0]),
        ([0], [0], [1]),
        ([0, 0, 0], [0], [1]),
        ([0, 1], [0], [4]),
        ([0, 1, 2, 3], [0], [4]),
        ([0, 1, 4], [0], [11]),
        ([0, 1, 4, 13], [0], [29]),
        ([0, 1, 4, 11, 27], [0], []),
        ([0, 1, 4], [0, 6], [6]),
    ],
)
def test_what_was_missed_returns_at_growing_intervals(node, right_on, missed_on, returns):
    days = sorted([(day, False) for day in missed_on] + [(day, True) for day in right_on])
    [standing] = ask(node, "stand", [{"tries": [tried(*each) for each in days]}])
    assert standing["days"] == returns


def test_a_skill_is_its_latest_tries_beside_those_before(node):
    tries = [tried(0, False)] * 15 + [tried(1, True, 9)] * 15 + [tried(2, True, 4)] * 20
    whole_hand = {**tried(3, False), "skill": "hands", "got": ["run"], "slips": ["nobs"]}
    forms = ask(node, "stand", [{"tries": [*tries, whole_hand]}])[0]["forms"]
    assert forms["pairs"] == {
        "now": {"right": 20, "of": 20, "seconds": 4, "slips": []},
        "before": {"right": 15, "of": 20, "seconds": 9, "slips": ["pair"] * 5},
    }
    rights = {skill: forms[skill]["now"]["right"] for skill in ("hands", "runs", "suits")}
    assert (rights, forms["fifteens"]["now"]["of"]) == ({"hands": 0, "runs": 1, "suits": 0}, 0)
