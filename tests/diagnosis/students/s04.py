from itertools import combinations


def height(card):
    return "A23456789TJQK".find(card[0]) + 1


def count_of(cards):
    t = 0
    for card in cards:
        t += height(card) if card[0] not in "JQK" else 10
    return t


def show(hand, starter, crib):
    cards = list(hand)
    cards.append(starter)
    parts = {"fifteens": 0, "pairs": 0, "runs": 0, "flush": 0, "nobs": 0}
    for size in range(2, 6):
        run_total = 0
        for some in combinations(cards, size):
            hs = sorted(map(height, some))
            if count_of(some) == 15:
                parts["fifteens"] += 2
            if size == 2 and hs[0] == hs[1]:
                parts["pairs"] += 2
            if size > 2 and [h - hs[0] for h in hs] == list(range(size)):
                run_total += size
        if run_total:
            parts["runs"] = run_total
    if all(c[1] == hand[0][1] for c in cards):
        parts["flush"] = 5
    elif all(c[1] == hand[0][1] for c in hand) and not crib:
        parts["flush"] = 4
    if "J" + starter[1] in hand:
        parts["nobs"] = 1
    return sum(parts.values())


def peg(pile):
    earned = 0
    if count_of(pile) == 15:
        earned += 2
    if count_of(pile) == 31:
        earned += 2

    newest = height(pile[-1])
    i = len(pile) - 2
    matches = 0
    while i >= 0 and height(pile[i]) == newest:
        matches += 1
        i -= 1
    earned += matches * (matches + 1)

    recent = set()
    longest = 0
    for card in reversed(pile):
        recent.add(height(card))
        if len(recent) >= 3 and max(recent) - min(recent) + 1 == len(recent):
            longest = len(recent)
    return earned + longest
