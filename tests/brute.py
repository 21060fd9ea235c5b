"""A second scorer, written from the rules alone. It shares no code with the engine."""

from itertools import combinations

ORDER = "A23456789TJQK"


def place(card):
    return ORDER.index(card[0])


def total(cards):
    return sum(min(place(card) + 1, 10) for card in cards)


def straight(cards):
    return len(cards) >= 3 and "".join(card[0] for card in sorted(cards, key=place)) in ORDER


def parts(hand, starter, crib=False, four_in_crib=False):
    cards = [*hand, starter]
    sets = [each for size in range(2, len(cards) + 1) for each in combinations(cards, size)]
    suits = {card[1] for card in hand}
    flush = 0
    if suits == {starter[1]}:
        flush = len(cards)
    elif len(suits) == 1 and (four_in_crib or not crib):
        flush = len(hand)
    return {
        "fifteen": sum(2 for each in sets if total(each) == 15),
        "pair": sum(2 for each in sets if len(each) == 2 and each[0][0] == each[1][0]),
        "run": sum(
            len(each)
            for each in sets
            if straight(each) and not any(straight([*each, more]) for more in cards)
        ),
        "flush": flush,
        "nobs": int("J" + starter[1] in hand),
    }


def points(*arguments):
    return sum(parts(*arguments).values())


def peg(pile):
    ranks = "".join(card[0] for card in pile)
    alike = len(ranks) - len(ranks.rstrip(ranks[-1]))
    run = max(
        (size for size in range(len(pile) + 1) if straight(pile[len(pile) - size :])), default=0
    )
    return 2 * (total(pile) in (15, 31)) + [0, 0, 2, 6, 12][alike] + run
