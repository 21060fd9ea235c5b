"""What the plans and their slides claim, worked out again by the engine."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement

import pytest
from msgspec import ValidationError

from cribbage import parse_cards, score_hand, score_play
from cribbage.about import DOCS
from cribbage.classroom.sheets import Code, sheet
from cribbage.engine import show
from cribbage.engine.cards import Card, Rank, Suit, count_of
from cribbage.engine.rules import SIX_CARD
from cribbage.guide.decks import read_deck
from cribbage.scenarios.reader import the_rulebook
from cribbage.strategy.census import census

LESSONS = range(1, 7)


def plan(number):
    return " ".join((DOCS / f"teach/lesson-{number}.md").read_text("utf-8").split())


@cache
def cases():
    return {case.id: case for case in the_rulebook().cases}


@cache
def slides(number):
    return read_deck(DOCS / f"teach/slides/lesson-{number}.toml", cases())["slides"]


def puzzle(number):
    found = next(slide for slide in slides(number) if "Investigate" in slide["title"])
    return found["text"], tuple(parse_cards(" ".join(found["cards"])))


def dealt(question):
    return sorted(code[0] for _, codes in question for code in codes)


def suited(ranks):
    return tuple(Card(rank, list(Suit)[ranks[:at].count(rank)]) for at, rank in enumerate(ranks))


def by_ranks(cards):
    finders = {"fifteen": show.fifteens, "pair": show.pairs, "run": show.runs}
    return Counter(
        {
            kind: sum(each.points for each in find(cards, SIX_CARD.points))
            for kind, find in finders.items()
        }
    )


@cache
def every_five():
    """The points for each kind, leaving out suits, by the five ranks."""
    possible = (ranks for ranks in combinations_with_replacement(Rank, 5) if len(set(ranks)) > 1)
    return {ranks: by_ranks(suited(ranks)) for ranks in possible}


def listed(numbers):
    *rest, last = sorted(numbers)
    return f"{', '.join(map(str, rest))} and {last}"


def test_the_most_fifteens():
    fifteens = {ranks: points["fifteen"] // 2 for ranks, points in every_five().items()}
    most = max(fifteens.values())
    assert f"The most is {most}," in plan(1)
    assert set(fifteens.values()) == set(range(most + 1))
    best = {tuple(min(rank, 10) for rank in ranks) for ranks in fifteens if fifteens[ranks] == most}
    assert best == {(5, 5, 5, 5, 10)}
    text, cards = puzzle(1)
    assert ("two fifteens" in text, by_ranks(cards)["fifteen"]) == (True, 4)


def test_the_scores_for_runs():
    scores = {points["run"] for points in every_five().values()}
    assert f"The scores are {listed(scores)}." in plan(2)
    text, cards = puzzle(2)
    assert f"score {by_ranks(cards)['run']}." in text


def test_why_no_hand_scores_19():
    making = defaultdict(list)
    for ranks, points in every_five().items():
        making[points.total()].append(ranks)
    assert f"can score {listed(n for n in range(17, 22) if making[n])}." in plan(3)
    assert not any(Rank.JACK in ranks for ranks in making[18])
    assert {len(set(ranks)) for ranks in making[15]} == {3}
    unlike = max(points.total() for ranks, points in every_five().items() if len(set(ranks)) == 5)
    assert f"Five different ranks score at most {unlike}." in plan(3)
    never = [points for points, hands in enumerate(census()) if not hands]
    assert never[0] == 19
    assert f"no hand makes are {listed(never[1:])}." in plan(3)
    text, (*hand, starter) = puzzle(3)
    assert f"This hand scores {score_hand(hand, starter).points}." in text


def test_the_most_that_one_card_pegs():
    """A card pegs for the count, and for pairs or a run but never both."""
    runs = [n for n in range(3, 14) if count_of(suited(tuple(Rank)[:n])) <= 31]
    assert f"The longest run has only {max(runs)} cards" in plan(4)
    four_alike = score_play(suited((Rank.ACE,) * 4)).points
    most = max(four_alike, max(runs)) + SIX_CARD.points.fifteen
    assert f"It is {most}:" in plan(4)
    piles = re.findall(r"\d(?:, \d){4}", plan(4))
    pegged = [score_play(suited([Rank(int(n)) for n in pile.split(",")])).points for pile in piles]
    assert pegged == [most, most]
    text, cards = puzzle(4)
    assert f"scores {score_play(cards).points}." in text


def test_the_starters_that_help():
    def helping(ranks):
        alone = by_ranks(suited(ranks)).total()
        fives = {rank: every_five().get(tuple(sorted((*ranks, rank)))) for rank in Rank}
        return sum(4 - ranks.count(r) for r, five in fives.items() if five and five.total() > alone)

    helped = helping(tuple(card.rank for card in puzzle(5)[1]))
    assert f"All {helped} add to it." in plan(5)
    hopeless = [ranks for ranks in combinations_with_replacement(Rank, 4) if not helping(ranks)]
    assert hopeless == [(Rank.ACE,) * 4]


def test_a_five_always_scores():
    least = min(points.total() for ranks, points in every_five().items() if Rank.FIVE in ranks)
    assert f"always score at least {least}." in plan(6)
    *hand, starter = puzzle(6)[1]
    assert score_hand(hand, starter).points == 0


@pytest.mark.parametrize("number", LESSONS)
def test_a_plan_fills_its_time_and_its_slides_have_every_part(number):
    minutes = sum(map(int, re.findall(r"\| (\d+) \|", plan(number))))
    assert minutes == (60 if number == 6 else 40)
    assert {"title", "question", "pictures", "tablets", "puzzle"} <= {
        slide["kind"] for slide in slides(number)
    }
    [codes] = [slide["codes"] for slide in slides(number) if slide["kind"] == "tablets"]
    assert f"worksheets.html#code={codes[0]}" in plan(number)
    assert slides(number)[-1]["title"] == "Exit question"


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_the_exit_question_is_the_plans_and_has_not_been_seen(number):
    *earlier, last = (slide["question"] for slide in slides(number) if "question" in slide)
    request = cases()[re.search(r"\{scenario\} (\S+)", plan(number))[1]].request
    assert dealt(last["groups"]) == dealt(request.groups())
    assert last["answer"] == request.answer().points
    [codes] = [slide["codes"] for slide in slides(number) if slide["kind"] == "tablets"]
    papers = [
        sheet(Code.parse(code)) for code in codes + re.findall(r"code=([\w-]+)", plan(number))
    ]
    seen = [dealt(each.groups) for paper in papers for each in (paper.example, *paper.questions)]
    assert dealt(last["groups"]) not in seen + [dealt(each["groups"]) for each in earlier]


def test_the_team_game_has_no_hand_twice():
    hands = [str(slide["question"]) for slide in slides(3) if "turn" in slide]
    assert len(set(hands)) == len(hands) == 12


def test_a_misspelt_key_in_a_deck_is_refused(tmp_path):
    file = tmp_path / "deck.toml"
    file.write_text('[[steps]]\nkind = "puzzle"\ntitle = "A"\ncards = "5H"\nanswr = "2"')
    with pytest.raises(ValidationError, match="answr"):
        read_deck(file, cases())
