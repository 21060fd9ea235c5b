"""Whole games, replayed by the browser's engine and compared with Python's."""

from collections import Counter
from dataclasses import fields, is_dataclass
from random import Random

import pytest

from cribbage import Card, Combination, Score
from tests.browser.node import ask
from tests.games import random_record
from tests.released.snapshots import golden

pytestmark = pytest.mark.slow


def plain(value):
    """As the browser holds it."""
    if isinstance(value, Card):
        return value.code
    if isinstance(value, Score):
        return plain(value.combinations)
    if isinstance(value, Combination):
        return {key: plain(each) for key, each in value._asdict().items()}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return [plain(each) for each in value] if isinstance(value, tuple) else value


def typed(value):
    return {"type": type(value).__name__.removesuffix("Move").lower(), **plain(value)}


def browser_move(move):
    move = typed(move)
    cards = [move["card"]] if "card" in move else move.get("cards", [])
    claim = move.get("claim") or {}
    claimed = {"claimed": claim.get("points"), "caller": claim.get("caller")}
    return move | {"cards": cards} | without_nulls(claimed)


def without_nulls(options):
    return {key: value for key, value in options.items() if value is not None}


def replay_request(record, seat):
    start = {"dealer": record.dealer, "muggins": record.muggins, "scores": record.scores}
    return {
        "rules": record.rules,
        "players": len(record.players),
        "start": without_nulls(start),
        "moves": [browser_move(move) for move in record.moves],
        "seat": seat,
    }


def browser_view(view):
    keys = ("seat", "scores", "dealer", "held", "thrown", "playable", "starter", "pile")
    same = {key: plain(getattr(view, key)) for key in keys}
    return same | {"cribOwner": view.crib_owner, "cardsHeld": plain(view.cards_held)}


def test_every_event_of_seeded_games_under_random_rules(node):
    records = [random_record(Random(seed)) for seed in range(200)]
    replies = ask(node, "replay", [replay_request(record, 1) for record in records])
    seen = Counter()
    for seed, (record, reply) in enumerate(zip(records, replies, strict=True)):
        for (game, events), step in zip(record.replay(), reply["steps"], strict=True):
            ours = {"events": list(map(typed, events)), "view": browser_view(game.view(1))}
            assert step == ours, seed
            seen.update(event["type"] for event in step["events"])
    assert len(seen) == 9
    assert min(seen.values()) >= 200


@pytest.mark.parametrize("muggins", [True, False])
def test_muggins_needs_an_opponent_and_a_game_that_has_it(node, muggins):
    record = next(
        record
        for seed in range(50)
        if len((record := random_record(Random(seed))).players) == 2 and len(record.moves) > 30
    )
    request = replay_request(record, 0)
    lay = next(move for move in request["moves"] if move["type"] == "lay")
    lay |= {"claimed": 0, "caller": lay["seat"] if muggins else 1 - lay["seat"]}
    request["start"]["muggins"] = muggins
    [reply] = ask(node, "replay", [request])
    assert ("Only an opponent" if muggins else "without muggins") in reply["error"]


def test_games_stored_in_format_1_replay_to_the_same_scores(node):
    games = list(golden("stored-games-1").values())
    replies = ask(node, "resume", [{"stored": game["stored"]} for game in games])
    assert [reply["scores"] for reply in replies] == [game["scores"] for game in games]
