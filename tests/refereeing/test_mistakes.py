"""Programs that make one mistake again and again."""

from contextlib import suppress
from itertools import count, islice
from random import Random

import pytest

from cribbage import RULE_SETS, Kind, RecordError, parse_records, parse_rules
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.mistakes.games import stuck
from cribbage.diagnosis.mistakes.model import Mistake, mistaken, only, when
from cribbage.notation.records.log import LogReader
from cribbage.verify.refereeing.judge import rulings
from cribbage.verify.refereeing.replay import Replay
from cribbage.verify.refereeing.reporter import referee
from tests.refereeing.logs import Writer, faults_in
from tests.refereeing.test_slips import changed, from_score

HOUSE = parse_rules("target = 91\nstinkhole = true\npoints.go = 2")
OF_A_DEAL = [each for each in CATALOGUE.values() if each.op == "deal" and each.parts]


def games(mistake):
    """Under each rule set in turn, beside the same cards played rightly. Most are close."""
    for seed in count():
        rules = [*RULE_SETS.values(), HOUSE][seed % 8]
        random = Random(seed)
        sides = rules.sides(random.choice(rules.players))
        referee = mistaken([mistake])
        target = min(rules.target, referee.rule_set(rules).target)
        scores = [target - random.choice([1, 2, 3, 9, 25, 50]) for _ in range(sides)]
        yield (
            Writer(rules, seed, referee=referee, scores=scores),
            Writer(rules, seed, scores=scores),
        )


def where_it_first_matters(game, right):
    """The lines of the first deal with another score, unless it only chose other legal cards.

    That is left to `parse_records`, which shares no judging with the referee.
    """
    ends = [*game.starts[1:], len(game.lines)]
    for start, end, *scores in zip(game.starts, ends, game.finals, right.finals, strict=False):
        if scores[0] != scores[1]:
            with suppress(RecordError):
                parse_records("\n".join(game.lines[:end]))
                return None
            return range(start, end + 1)
    return None


@pytest.mark.slow
@pytest.mark.parametrize("mistake", OF_A_DEAL, ids=lambda mistake: mistake.id)
def test_each_catalogued_mistake_is_caught_in_the_deal_where_it_first_matters(mistake):
    played = islice(games(mistake), 3000)
    placed = ((game, where_it_first_matters(game, right)) for game, right in played)
    wrong = list(islice(((game, lines) for game, lines in placed if lines), 5))
    assert len(wrong) == 5
    for game, lines in wrong:
        assert any(fault.line in lines for fault in faults_in(game.text)), game.text


def report_on(*mistakes, games=12, habit="plain"):
    played = (Writer("six-card", seed, habit, mistaken(mistakes)) for seed in range(games))
    return referee({"log": [line for game in played for line in game.lines]})


@pytest.mark.slow
@pytest.mark.parametrize("habit", ["plain", "terse"])
def test_several_mistakes_are_told_apart(habit):
    ids = {"deal.go.missing", "show.nobs.missing", "deal.next-count.non-dealer", "peg.run.missing"}
    report = report_on(*map(CATALOGUE.get, sorted(ids)), habit=habit)
    assert {each.id for each in report.diagnoses} == ids
    assert report.summary.unexplained == 0


@pytest.mark.slow
def test_a_mistake_that_shows_only_in_a_second_deal():
    lines = []
    for seed in range(8):
        first = Writer("six-card", seed).lines[2].split()[1] == "East"
        lines += Writer("six-card", seed, referee=mistaken([stuck("crib_owner", first)])).lines
    report = referee({"log": lines})
    assert [each.id for each in report.diagnoses] == ["game.crib-stays"]
    assert min(fault.deal for fault in report.faults) == 2


@pytest.mark.slow
def test_a_mistake_that_is_not_catalogued_is_described():
    no_pairs = when(lambda cards, points: any(c.rank == 5 for c in cards), only(lambda each: False))
    report = report_on(Mistake("show.own", "", "", {"pairs": no_pairs}), games=20)
    [diagnosed] = report.diagnoses
    assert (diagnosed.kind, report.summary.unexplained) == ("observed", 0)
    assert diagnosed.confirmed >= 10
    assert Kind.PAIR in diagnosed.summary


@pytest.mark.slow
def test_slips_at_random_are_gathered_but_blamed_on_no_mistake():
    random = Random(0)
    lines = [line for seed in range(12) for line in Writer("six-card", seed).lines]
    pegs = [at for at, line in enumerate(lines) if line.startswith("peg")]
    for at in random.sample(pegs, 40):
        word, name, points = lines[at].split()
        lines[at] = f"{word} {name} {int(points) - 1}"
    report = referee({"log": lines})
    assert report.diagnoses
    assert all(each.id.startswith("record.") for each in report.diagnoses)


def test_a_lower_target_is_not_blamed_for_faults_that_it_would_only_hide():
    text = changed(from_score("70 70"), ("South 11", "South 3"), ("North 9\n", "North 4\n"))
    [ruling, _] = rulings(LogReader().deals("log", text.splitlines()))
    replay = Replay(ruling.occasion, ruling.faults)
    assert len(replay.faults) == 2
    assert replay.with_(CATALOGUE["deal.target.61"]) is None
