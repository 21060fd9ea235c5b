"""Rule sets and whole games drawn at random, for the properties."""

from dataclasses import asdict, replace

from hypothesis import strategies as st

from cribbage import (
    PACK,
    RULE_SETS,
    Claim,
    CutMove,
    DealMove,
    HouseRulesError,
    LayMove,
    Phase,
    Record,
    ShowMove,
    StarterMove,
    ThrowMove,
    shuffled,
)
from cribbage.notation.house import rules_from
from tests import brute

NAMES = ("North", "East", "South", "West")
SETTINGS = {
    "players": [2, 3, 4, [2, 3, 4]],
    "partners": [True, False],
    "dealt": [4, 5, 6, 7, 8],
    "thrown": [1, 2],
    "crib_to_dealers_left": [True, False],
    "single_count": [True, False],
    "crib_flush_needs_starter": [True, False],
    "head_start": [0, 3, 7],
    "target": [15, 31, 47, 61, 91, 121],
    "skunk": [False, 12, 40],
    "double_skunk": [False, 8, 25],
    "triple_skunk": [5, 20],
    "stinkhole": [True],
    "lowball": [True],
    "overclaim": ["penalised"],
}


def random_rules(random):
    """A named rule set one time in five, and otherwise house rules."""
    if random.random() < 0.2:
        return random.choice(list(RULE_SETS.values()))
    while True:
        settings = {k: random.choice(v) for k, v in SETTINGS.items() if random.random() < 0.35}
        changed = random.sample(list(brute.STANDARD), random.randint(0, 4))
        settings["points"] = {key: random.randint(0, 4) for key in changed}
        try:
            return rules_from({"based_on": random.choice(list(RULE_SETS)), **settings})
        except HouseRulesError:
            continue


RANDOMS = st.randoms(use_true_random=True)
RULES = RANDOMS.map(random_rules)


def by_brute_force(hand, starter, crib, rules):
    """The parts of a hand's score, from the second scorer."""
    codes = [card.code for card in hand]
    four_in_crib = not rules.crib_flush_needs_starter
    return brute.parts(codes, starter.code, crib, four_in_crib, asdict(rules.points))


def random_move(game, random):
    seat = random.choice(game.waiting_for)
    match game.phase:
        case Phase.CUT:
            return CutMove(tuple(random.sample(PACK[:12], len(game.waiting_for))))
        case Phase.DEAL:
            _, [dealt] = game.deal(shuffled(random))
            return DealMove(dealt.hands, dealt.added)
        case Phase.THROW:
            return ThrowMove(seat, tuple(random.sample(game.hands[seat], game.rules.thrown)))
        case Phase.STARTER:
            return StarterMove(random.choice(game.stock))
        case Phase.PLAY:
            return LayMove(seat, random.choice(game.playable), _claim(game, seat, 3, random))
    return ShowMove(_claim(game, seat, 12, random))


def _claim(game, seat, most, random):
    if random.random() < 0.7:
        return None
    side = game.rules.side
    callers = [other for other in range(game.players) if side(other) != side(seat)]
    return Claim(random.randint(0, most), random.choice([None, *callers]) if game.muggins else None)


def random_record(random):
    """A whole game, with claims that are too low and too high."""
    rules = random_rules(random)
    players = random.choice(rules.players)
    near_the_end = [rules.target - random.randint(1, 14) for _ in range(rules.sides(players))]
    record = Record(
        rules,
        NAMES[:players],
        dealer=random.choice([None, None, random.randrange(players)]),
        scores=random.choice([None, tuple(near_the_end)]),
        muggins=random.random() < 0.5,
    )
    return played_out(record, random)


def played_out(record, random):
    game, moves = record.start, []
    while game.phase is not Phase.OVER:
        assert len(moves) < 20_000, "The game does not end."
        moves.append(random_move(game, random))
        game, _ = game.apply(moves[-1])
    return replace(record, moves=tuple(moves))
