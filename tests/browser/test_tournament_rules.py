"""Pairings and standings, as properties of any tournament."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.browser.node import talking_to

pytestmark = pytest.mark.slow

FINISHED = st.integers(0, 60).flatmap(lambda loser: st.permutations([61, loser]))
ON_TIME = st.lists(st.integers(0, 60), min_size=2, max_size=2)
NO_RESULT = st.sampled_from([["", ""], [61, ""], [61, 61], [70, 3], ["six", 61]])
SCORES = st.one_of(FINISHED, FINISHED, ON_TIME, NO_RESULT).map(lambda two: list(map(str, two)))


@pytest.fixture(scope="module")
def ask(node):
    with talking_to(node) as ask:
        yield ask


def tournament_of(size):
    return {"players": [{"name": f"{n}", "isAway": False} for n in range(size)], "rounds": []}


def here(tournament):
    return [n for n, player in enumerate(tournament["players"]) if not player["isAway"]]


def meetings(rounds):
    return [frozenset(game["players"]) for each in rounds for game in each["games"]]


def seated(a_round):
    return [n for game in a_round["games"] for n in game["players"]] + a_round["byes"]


def can_be_drawn(players, met):
    @cache
    def pair_off(left):
        return len(left) == 0 or any(
            {left[0], other} not in met and pair_off(tuple(n for n in left[1:] if n != other))
            for other in left[1:]
        )

    return len(players) > 1 and any(map(pair_off, combinations(players, len(players) // 2 * 2)))


def result_of(scores):
    if not all(score.isdigit() for score in scores):
        return None
    one, other = map(int, scores)
    return (one, other) if max(one, other) <= 61 and min(one, other) < 61 else None


def merits(tournament):
    """Game points, games won and spread, by the words of the guide."""
    points, won, spread = Counter(), Counter(), Counter()
    for each in tournament["rounds"]:
        results = [(game["players"], result_of(game["scores"])) for game in each["games"]]
        for players, scores in [(players, scores) for players, scores in results if scores]:
            for player, own, theirs in zip(players, scores, reversed(scores), strict=True):
                is_skunk = own == 61 and theirs <= 30
                points[player] += 3 if is_skunk else 2 if own > theirs else own == theirs
                won[player] += own > theirs
                spread[player] += own - theirs
        if not results or any(scores for _, scores in results):
            points.update(each["byes"] * 2)
            won.update(each["byes"])
    return lambda player: (points[player], won[player], spread[player])


def come_and_go(ask, tournament, data):
    players = tournament["players"]
    for player in data.draw(st.sets(st.integers(0, len(players) - 1), max_size=2)):
        players[player]["isAway"] = not players[player]["isAway"]
    players += [{"name": "Late", "isAway": False} for _ in range(data.draw(st.integers(0, 2)))]
    for game in tournament["rounds"][-1]["games"]:
        if any(players[player]["isAway"] for player in game["players"]):
            tournament = ask("call-off", tournament=tournament, table=game["table"])["tournament"]
    return ask("pair-the-free", tournament=tournament)["tournament"]


@settings(max_examples=150)
@given(size=st.integers(2, 31), rounds=st.integers(1, 8), data=st.data())
def test_whoever_comes_or_goes(ask, size, rounds, data):
    tournament = tournament_of(size)
    for _ in range(rounds):
        before = tournament["rounds"]
        reply = ask("draw", tournament=tournament)
        if "error" in reply:
            assert not can_be_drawn(here(tournament), set(meetings(before)))
            break
        tournament = reply["tournament"]
        *earlier, drawn = tournament["rounds"]
        assert earlier == before
        assert sorted(seated(drawn)) == here(tournament)
        assert len(drawn["byes"]) == len(here(tournament)) % 2

        if data.draw(st.booleans()):
            tournament = come_and_go(ask, tournament, data)
        latest = tournament["rounds"][-1]
        assert len(set(seated(latest))) == len(seated(latest))
        assert len({game["table"] for game in latest["games"]}) == len(latest["games"])
        met = meetings(tournament["rounds"])
        assert len(set(met)) == len(met)
        for game in latest["games"]:
            game["scores"] = data.draw(SCORES)

        merit_of = merits(tournament)
        table = ask("standings", tournament=tournament)["standings"]
        shown = [(row["points"], row["won"], row["spread"]) for row in table]
        assert shown == [merit_of(row["player"]) for row in table] == sorted(shown, reverse=True)
        assert [row["place"] for row in table] == [shown.index(each) + 1 for each in shown]
        assert sum(row["spread"] for row in table) == 0
        listed = {row["player"] for row in table}
        assert all(n in listed for n in here(tournament))
        assert all(merit_of(n) == (0, 0, 0) for n in range(size) if n not in listed)


def played_out(ask, size, rounds, random):
    tournament = tournament_of(size)
    for _ in range(rounds):
        tournament = ask("draw", tournament=tournament)["tournament"]
        for game in tournament["rounds"][-1]["games"]:
            game["scores"] = random.sample(["61", str(random.randrange(61))], 2)
    return tournament


@pytest.mark.parametrize("size", range(2, 13))
@settings(max_examples=5)
@given(random=st.randoms(use_true_random=True))
def test_a_small_group_can_all_play_all(ask, size, random):
    tournament = played_out(ask, size, size - 1 + size % 2, random)
    assert set(meetings(tournament["rounds"])) == set(map(frozenset, combinations(range(size), 2)))
    byes = sorted(n for each in tournament["rounds"] for n in each["byes"])
    assert byes == list(range(size)) * (size % 2)
    assert "without a repeat" in ask("draw", tournament=tournament)["error"]


@settings(max_examples=20)
@given(size=st.integers(26, 200), random=st.randoms(use_true_random=True))
def test_a_large_group_plays_every_round_and_nobody_has_two_byes(ask, size, random):
    tournament = played_out(ask, size, 12, random)
    byes = [n for each in tournament["rounds"] for n in each["byes"]]
    assert len(set(byes)) == len(byes) == 12 * (size % 2)
    assert len(set(meetings(tournament["rounds"]))) == 12 * (size // 2)
    assert "at most 12 rounds" in ask("draw", tournament=tournament)["error"]


@settings(max_examples=20)
@given(size=st.integers(13, 40), random=st.randoms(use_true_random=True))
def test_the_leaders_meet_and_the_last_has_the_bye(ask, size, random):
    tournament = played_out(ask, size, 1, random)
    ranked = [row["player"] for row in ask("standings", tournament=tournament)["standings"]]
    second = ask("draw", tournament=tournament)["tournament"]["rounds"][1]
    assert second["games"][0]["players"] == ranked[:2]
    assert second["byes"] == ranked[-1:] * (size % 2)
