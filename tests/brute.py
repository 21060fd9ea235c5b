"""A second scorer, written from the rules alone. It shares no code with the engine."""

from itertools import combinations

ORDER = "A23456789TJQK"
STANDARD = {
    "fifteen": 2,
    "pair": 2,
    "run": 1,
    "flush": 1,
    "nobs": 1,
    "heels": 2,
    "go": 1,
    "thirty_one": 2,
}
SIX_CARD = {
    "partners": False,
    "crib_to_dealers_left": False,
    "single_count": False,
    "crib_flush_needs_starter": True,
    "target": 121,
    "stinkhole": False,
    "points": STANDARD,
}


def place(card):
    return ORDER.index(card[0])


def total(cards):
    return sum(min(place(card) + 1, 10) for card in cards)


def straight(cards):
    return len(cards) >= 3 and "".join(card[0] for card in sorted(cards, key=place)) in ORDER


def parts(hand, starter, crib=False, four_in_crib=False, worth=STANDARD):
    cards = [*hand, starter]
    sets = [each for size in range(2, len(cards) + 1) for each in combinations(cards, size)]
    suits = {card[1] for card in hand}
    flush = 0
    if suits == {starter[1]}:
        flush = len(cards)
    elif len(suits) == 1 and (four_in_crib or not crib):
        flush = len(hand)
    found = {
        "fifteen": sum(total(each) == 15 for each in sets),
        "pair": sum(len(each) == 2 and each[0][0] == each[1][0] for each in sets),
        "run": sum(
            len(each)
            for each in sets
            if straight(each) and not any(straight([*each, more]) for more in cards)
        ),
        "flush": flush,
        "nobs": int("J" + starter[1] in hand),
    }
    return {kind: number * worth[kind] for kind, number in found.items()}


def points(*arguments, **options):
    return sum(parts(*arguments, **options).values())


def peg(pile, worth=STANDARD):
    ranks = "".join(card[0] for card in pile)
    alike = len(ranks) - len(ranks.rstrip(ranks[-1]))
    run = max(
        (size for size in range(len(pile) + 1) if straight(pile[len(pile) - size :])), default=0
    )
    for_the_count = {15: worth["fifteen"], 31: worth["thirty_one"]}.get(total(pile), 0)
    return for_the_count + [0, 0, 1, 3, 6][alike] * worth["pair"] + run * worth["run"]


def deal(hands, crib, starter, dealer, scores, rules=SIX_CARD):
    """The scores after a deal in which each seat lays the first of its cards that fits."""
    scores, target = list(scores), rules["target"]
    for seat, pegged, is_earned in _pegs(hands, crib, starter, dealer, rules):
        side = seat % 2 if rules["partners"] else seat
        if is_earned or not (rules["stinkhole"] and scores[side] == target - 1):
            scores[side] = min(scores[side] + pegged, target)
        if target in scores:
            break
    return scores


def _pegs(hands, crib, starter, dealer, rules):
    """Who pegs what, in order, and whether it counts even from the stinkhole."""
    worth, seats = rules["points"], len(hands)
    owner = (dealer + 1) % seats if rules["crib_to_dealers_left"] else dealer
    if starter[0] == "J":
        yield owner, worth["heels"], False
    held, last = [list(hand) for hand in hands], dealer
    while any(held):
        pile, seat, passes = [], last, 0
        while passes < seats:
            seat = (seat + 1) % seats
            fitting = [card for card in held[seat] if total([*pile, card]) <= 31]
            passes += 1
            if fitting:
                held[seat].remove(fitting[0])
                pile.append(fitting[0])
                last, passes = seat, 0
                yield seat, peg(pile, worth), True
        if total(pile) < 31:
            yield last, worth["go"], False
        if rules["single_count"]:
            break
    for step in range(1, seats + 1):
        seat = (owner + step) % seats
        yield seat, points(hands[seat], starter, worth=worth), True
    yield owner, points(crib, starter, True, not rules["crib_flush_needs_starter"], worth), True
