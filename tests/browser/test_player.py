"""The computer player, run by node."""

from pathlib import Path
from random import Random

import pytest

from cribbage import PACK, RULE_SETS, parse_cards, parse_rules, rank_discards, score_play
from cribbage.engine.cards import codes
from cribbage.strategy.discards import rank_discards_without_suits
from cribbage.strategy.tables import habits_of
from tests.browser.node import ask, engine_in
from tests.games import by_brute_force, random_rules

pytestmark = pytest.mark.slow
SIX_CARD = RULE_SETS["six-card"]
LOWBALL = parse_rules("lowball = true")
TEN_CARDS = parse_rules("dealt = 10\nthrown = 1")
HOUSES = [LOWBALL, TEN_CARDS, *(random_rules(Random(seed)) for seed in range(8))]


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    tests = Path(__file__).parents[1]
    scripts = ("browser/player.mjs", "tables/playing.mjs", "tables/stages.mjs")
    return engine_in(tmp_path_factory.mktemp("player"), *(tests / each for each in scripts))


def position(ours, theirs, starter="", laid="", dealer=1, needs=(121, 121), rules=SIX_CARD):
    """We are seat 0, and each seat throws the last of its cards. `needs` is before the play."""
    return {
        "rules": rules,
        "dealer": dealer,
        "scores": [rules.target - each for each in needs],
        "hands": [hand.split() for hand in (ours, *theirs.split("|"))],
        "starter": starter,
        "laid": laid.split(),
    }


@pytest.mark.parametrize("level", ["easy", "good", "expert"])
def test_cards_that_it_cannot_see_never_change_its_move(player, level):
    deals = [
        {
            "rules": rules,
            "players": players,
            "level": level,
            "scores": [score] * rules.sides(players),
        }
        for rules in (*RULE_SETS.values(), *HOUSES[:4])
        for players in rules.players
        for score in (0, rules.target - 12)
    ]
    replies = ask(player, "twins", [deal | {"seed": n} for n, deal in enumerate(deals)])
    choices = [choice for reply in replies for choice in reply]
    assert len(choices) > 250
    for choice in choices:
        (move, twins_move), (cards, twins_cards) = choice["moves"], choice["hidden"]
        assert cards != twins_cards
        assert move == twins_move


def test_its_quick_pegging_is_the_engines(player):
    random, piles = Random(1), []
    for rules in (SIX_CARD, *HOUSES):
        for pack in (PACK, PACK[:28], PACK[:12], PACK[:28:4]) * 25:
            cards = random.sample(pack, min(len(pack), 12))
            ends = range(1, len(cards) + 1)
            piles += [(cards[:n], rules) for n in ends if sum(c.value for c in cards[:n]) <= 31]
    requests = [{"pile": codes(pile), "rules": rules} for pile, rules in piles]
    assert ask(player, "pegs", requests) == [score_play(*each).points for each in piles]


def test_its_quick_counting_is_the_engines(player):
    random = Random(2)
    holdings = [
        (hand, starter, False, rules)
        for rules in (SIX_CARD, *HOUSES)
        for pack in (PACK, PACK[:28], PACK[32:]) * 20
        for starter, *hand in [random.sample(pack, rules.kept + 1)]
    ]
    requests = [{"hand": codes(h), "starter": s.code, "rules": r} for h, s, _, r in holdings]
    parts = [by_brute_force(*each) for each in holdings]
    by_rank = [sum(each.get(kind, 0) for kind in ("fifteen", "pair", "run")) for each in parts]
    assert ask(player, "counts", requests) == by_rank


def test_its_search_plays_out_a_hand_as_the_engine_does(player):
    odd = parse_rules("stinkhole = true\n[points]\ngo = 3\nthirty_one = 5\nrun = 2")
    requests = [
        {"rules": rules, "scores": [rules.target - needs] * 2, "seed": seed}
        for rules in (SIX_CARD, RULE_SETS["five-card"], LOWBALL, odd)
        for seed, needs in enumerate([50, 50, 3, 3, 5, 5] * 6)
    ]
    searched, tried = zip(*ask(player, "searched", requests), strict=True)
    assert searched == tried


def test_it_never_rules_out_the_hand_that_is_really_held(player):
    deals = ask(player, "guessed", [{"rules": SIX_CARD, "seed": seed} for seed in range(60)])
    assert min(weight for deal in deals for weight in deal) > 0


@pytest.mark.parametrize(
    ("laid", "lowest"),
    [("KC QD", 1), ("KC QD 6C", 6), ("KC QD 6C 2C 9D", 6), ("KC QD 2C 9D", 1)],
    ids=["no go", "a go at 26", "in the next count", "31 is no go"],
)
def test_a_go_strikes_out_the_cards_that_could_have_gone(player, laid, lowest):
    asked = position("KC 6C 2C 8S 4C 4D", "QD 9D 8D 7D 3H 3S", "KS", laid)
    [guesses] = ask(player, "guesses", [asked])
    assert min(rank for guess in guesses for rank in guess["held"]) == lowest


def test_it_doubts_that_a_fifteen_was_passed_up(player):
    cards = ("KC 6C 2C 8S 4C 4D", "9D QD 8D 7D 3H 3S", "KS")
    at_first, guesses = ask(player, "guesses", [position(*cards), position(*cards, "KC 9D")])

    def chance_of_a_five(hands):
        return sum(h["weight"] for h in hands if 5 in h["held"]) / sum(h["weight"] for h in hands)

    assert chance_of_a_five(guesses) < chance_of_a_five(at_first) / 3


def test_with_the_game_in_hand_it_declines_a_pair(player):
    """We count out first, so only the dealer's pegging 6 can beat us. Pair the three, and the last
    three makes 6. After the queen, no two cards make more than 5."""
    cards = ("4C 2C 3C QH 8S 9S", "KD 3D 7H 7S AH AS", "3H", "4C KD 2C 3D")
    early, late = ask(player, "weigh", [position(*cards), position(*cards, needs=(10, 6))])
    assert [each["card"] for each in early] == ["3C", "QH"]
    assert "winning" not in early[0]
    assert [each["card"] for each in late] == ["QH", "3C"]
    assert late[0]["winning"] == pytest.approx(1)
    assert late[1]["winning"] < 0.99


def test_it_pegs_out_whatever_the_reply_might_be(player):
    """The pair takes us out, though a third seven would make 6, and the dealer needs only 3."""
    asked = position("7C KC QH 2S 8S 9S", "7D 3D 7H 4S AH AS", "KH", "7D", dealer=0, needs=(2, 3))
    [[best, second, *_]] = ask(player, "weigh", [asked])
    assert (best["card"], best["winning"]) == ("7C", pytest.approx(1))
    assert second["winning"] < 0.9


@pytest.mark.parametrize("name", ["five-card", "seven-card"])
def test_under_other_rules_too_it_knows_that_no_reply_follows_going_out(player, name):
    rules = RULE_SETS[name]
    hands = [hand[: 3 * rules.dealt] for hand in ("7C KC QH JS TH TS 9S", "7D 3D 4H 4S AH AS 2D")]
    [[best, *_]] = ask(player, "weigh", [position(*hands, "KH", "7D", 0, (2, 50), rules)])
    assert best == {"card": "7C", "value": pytest.approx(2)}


@pytest.mark.parametrize(
    ("dealer", "laid", "winning"),
    [(1, "KC QD QS KD KH QC", 1), (0, "QD KC KD QS QC KH JD", 0)],
    ids=["non-dealer", "dealer"],
)
def test_it_knows_who_counts_first(player, dealer, laid, winning):
    """Both need 12 before the play. Neither can peg so many, and both hands hold it."""
    asked = position("KC QS KH JS 2S 3S", "QD KD QC JD 2H 3H", "5H", laid, dealer, (12, 12))
    [[only]] = ask(player, "weigh", [asked])
    assert only["winning"] == pytest.approx(winning)


def test_it_keeps_a_sure_count_out_whatever_the_crib_gets(player):
    """The double run is 8 with any starter, and the dealer will never count those two fives."""
    cards = ("AH AC 2S 3D 5H 5C", "QD KD QC JD 2H 3H")
    early, late = ask(player, "weigh", [position(*cards), position(*cards, needs=(8, 20))])
    assert early[0]["thrown"] != ["5H", "5C"]
    assert late[0]["thrown"] == ["5H", "5C"]
    assert late[0]["winning"] > 0.999


def test_it_feeds_its_partners_crib_and_starves_an_opponents(player):
    hands = ("5H 6C 7S 8D KC", "AC 2C 3C 4C 9C | AD 2D 3D 4D 9D | AH 2H 3H 4H 9H")
    asked = [position(*hands, dealer=dealer, rules=RULE_SETS["partners"]) for dealer in (2, 1)]
    for throws, sign in zip(ask(player, "weigh", asked), (1, -1), strict=True):
        assert [t["value"] for t in throws] == pytest.approx(
            [t["hand"] + sign * t["crib"] for t in throws]
        )


@pytest.mark.parametrize("house", ["", "dealt = 7"], ids=["searched", "at a glance"])
def test_it_takes_fifteen_unless_the_game_is_lowball(player, house):
    hands = ("5C TC KH QS JH 3S 4S", "QD 3D 9H 4D AH AS 6D")
    asked = [
        position(*(hand[: 3 * rules.dealt] for hand in hands), "KD", "QD", dealer=0, rules=rules)
        for rules in (parse_rules(house), parse_rules(f"{house}\nlowball = true"))
    ]
    usual, lowball = ask(player, "weigh", asked)
    assert usual[0]["card"] == "5C" != lowball[0]["card"]
    assert lowball[0]["value"] > lowball[-1]["value"]


def test_it_values_throws_against_a_skilled_opponent_as_python_does(player):
    random = Random(3)
    deals = [
        (tuple(random.sample(pack, 6)), own, rules)
        for rules in (SIX_CARD, parse_rules("crib_flush_needs_starter = false"))
        for pack in (PACK, PACK[::4], PACK[32:], PACK[36:44]) * 2
        for own in (True, False)
    ]
    requests = [{"dealt": codes(dealt), "own": own, "rules": rules} for dealt, own, rules in deals]
    keys = ("hand", "crib", "play", "value")
    for op, rank in (("skilled", rank_discards), ("suitless", rank_discards_without_suits)):
        for deal, throws in zip(deals, ask(player, op, requests), strict=True):
            assert [[c[0] for c in t["thrown"]] + [t[key] for key in keys] for t in throws] == [
                [card.rank.code for card in t.thrown] + [getattr(t, key) for key in keys]
                for t in rank(*deal, "skilled")
            ]


@pytest.mark.parametrize("is_dealer", [True, False])
def test_the_tables_are_what_the_code_would_make(player, is_dealer):
    """If not, run python -m tests.tables. Another round would move the throws by up to 12%."""
    [throws] = ask(player, "throwing", [{"isDealer": is_dealer}])
    assert throws == pytest.approx(habits_of(is_dealer)["throws"], rel=0.15, abs=2)
    hands = ("AH 2C 3S 4D", "5H 5C JS KD", "6H 7C 8S 9D", "TH JC QS KD", "2H 2C 7S QD")
    asked = [{"kept": codes(parse_cards(hand)), "isDealer": is_dealer} for hand in hands]
    shifts = [searched - tabled for searched, tabled in ask(player, "margins", asked)]
    assert max(shifts) - min(shifts) <= 0.01
