import pytest

from cribbage import RULE_SETS, parse_cards
from cribbage.diagnosis.catalogue import CATALOGUE, MODULES
from cribbage.diagnosis.mistakes.model import answering, mistaken
from cribbage.engine.show import Holding
from cribbage.protocol.ops.deal import DealRequest
from cribbage.protocol.ops.peg import PegRequest
from cribbage.scenarios.reader import the_rulebook
from tests.verify.programs import checked, making


@pytest.mark.slow
@pytest.mark.parametrize("id", CATALOGUE)
def test_the_scenarios_catch_it_from_totals_alone_and_name_it(id):
    mistake = CATALOGUE[id]
    report = checked((mistake,), ops=[mistake.op])
    assert report.summary.failed
    assert [diagnosed.id for diagnosed in report.diagnoses] == [id]
    assert report.summary.unexplained == 0


def test_entries_are_distinct_and_name_real_rules():
    listed = [mistake for module in MODULES for mistake in module.MISTAKES]
    assert len({each.summary for each in listed}) == len(CATALOGUE) == len(listed) >= 80
    rules = {each.rule for each in listed if ".adapter." not in each.id}
    assert rules <= {rule.id for rule in the_rulebook().rules}
    assert {each.rule_of for each in listed} <= {"", *RULE_SETS}


@pytest.mark.parametrize(
    ("id", "cards", "wrong"),
    [
        ("show.flush.four-missed", "2H 4H 6H 8H KS", 0),
        ("show.flush.any-four", "2H 4H 6H 8S KH", 4),
        ("show.flush.five-worth-four", "2H 4H 6H 8H QH", 4),
        ("show.nobs.turned-jack", "2C 4D 6S 8H JH", 1),
        ("show.fifteens.four-cards", "AC 2D 3H 4S 5C", 5),
        ("show.fifteens.courts-by-rank", "5H KC QD 7S 9C", 0),
        ("show.pairs.by-value", "KC 10D 2H 4S 8C", 2),
        ("show.pairs.four-worth-ten", "7C 7D 7H 7S KC", 10),
        ("show.runs.first-only", "AH 2C 3S 3D 8H", 7),
        ("show.runs.inner", "9C 10D JH QS 2C", 10),
        ("show.runs.pair-outside", "7C 8D 9H KS KC", 10),
        ("show.runs.two-cards", "8C 9D QH AS 3C", 2),
        ("show.runs.ace-high", "QC KD AH 7S 9C", 3),
        ("show.nobs.missing", "JH 2C 4S 6D 8H", 0),
        ("show.pairs.as-in-the-play", "2H 2C 4S 6D 8H", 0),
        ("show.runs.triple-four-times", "JC QD KH KS KD", 18),
        ("show.runs.four-once", "9C 9D 10H JS QC", 6),
        ("show.runs.starter-too-high", "2C 3D 9H KS 3S", 11),
        ("show.runs.sorted-as-text-from-0", "9C 10D JH 2S KC", 0),
        ("show.fifteens.two-cards-ace-eleven", "AH 4C 6D 8S 2D", 2),
        ("peg.run.lost-to-count", "10C 6D 7H 8S", 2),
        ("peg.run.from-the-highest", "6C 7D 3H 8S", 3),
        ("peg.run.no-king", "KC JD QH", 0),
        ("peg.pair.added-twice", "7C 4D 4H", 6),
        ("peg.run.in-order", "3C 5D 4H", 0),
        ("peg.run.early-repeat", "AS AH 2C 3C", 0),
        ("peg.run.through-repeat", "8C 7D 7H 6S", 3),
        ("peg.pair.across", "6D 5S 6C", 2),
        ("peg.pair.earlier", "3D 3S 2S", 4),
        ("peg.fifteen.lost-to-run", "4C 6D 5H", 3),
        ("peg.thirty-one.lost-to-run", "KC 9D 4H 5S 3H", 3),
    ],
)
def test_it_gives_the_wrong_count_seen_in_real_programs(id, cards, wrong):
    referee, cards = mistaken([CATALOGUE[id]]), tuple(parse_cards(cards))
    show = Holding(cards[:-1], cards[-1], False, RULE_SETS["six-card"])
    score = referee.peg(cards, show.rules) if id.startswith("peg") else referee.count(show)
    assert score.points == wrong


@pytest.mark.parametrize(
    ("ids", "starter", "wrong", "right"),
    [
        ("deal.go.to-the-other-when-out", "2S", (2, 1), (1, 2)),
        ("deal.pegging.pairs-across deal.last-card.twice", "5S", (19, 6), (14, 6)),
        (
            "deal.pegging.only-one-for-31 deal.go.and-last-card-missing deal.next-count.non-dealer",
            "5S",
            (13, 4),
            (14, 6),
        ),
    ],
)
def test_it_gives_the_wrong_scores_seen_in_real_game_loops(ids, starter, wrong, right):
    hands = (("QD", "TS", "4D", "6C"), ("KC", "TD", "8C", "6H"))
    deal = DealRequest("six-card", 0, (0, 0), starter, hands, ("4H", "8D", "TH", "KS"))
    assert deal.answer(mistaken(making(*ids.split()))).scores == wrong
    assert deal.answer().scores == right


def test_a_scorer_that_pays_for_the_last_card_gives_one_more_for_the_eighth():
    pile = PegRequest("six-card", ("2C", "7C", "AD", "6H", "2S", "5C", "3D", "4H"))
    paid = answering(making("peg.adapter.last-card"), "peg")(pile, mistaken([]))
    assert (paid.points, pile.answer().points) == (8, 7)
