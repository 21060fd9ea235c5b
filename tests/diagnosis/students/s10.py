from itertools import combinations, pairwise

DECK_ORDER = list("A23456789TJQK")


def idx(card):
    return DECK_ORDER.index(card[0])


def pip_total(cards):
    return sum(idx(c) + 1 if idx(c) < 9 else 10 for c in cards)


def run_length(cards):
    here = sorted(idx(c) for c in cards)
    if len(here) < 3:
        return 0
    for a, b in pairwise(here):
        if b - a != 1:
            return 0
    return len(here)


def show(hand, starter, crib):
    pool = [*hand, starter]
    tally = 0
    for r in range(2, 6):
        tally += 2 * sum(pip_total(g) == 15 for g in combinations(pool, r))
    for first, second in combinations(pool, 2):
        if idx(first) == idx(second):
            tally += 2

    long_run = run_length(pool)
    fours = sum(run_length(g) for g in combinations(pool, 4))
    threes = sum(run_length(g) for g in combinations(pool, 3))
    if long_run:
        tally += long_run
    if fours:
        tally += fours
    else:
        tally += threes

    needed = pool if crib else hand
    if all(c[1] == hand[0][1] for c in needed):
        tally += len([c for c in pool if c[1] == hand[0][1]])
    if "J" + starter[1] in hand:
        tally += 1
    return tally


def peg(pile):
    tally = max(run_length(pile[i:]) for i in range(len(pile)))
    tally += {15: 2, 31: 2}.get(pip_total(pile), 0)
    step = 2
    for card in pile[-2::-1]:
        if idx(card) != idx(pile[-1]):
            break
        tally += step
        step += 2
    return tally


def pegging(hands, first, totals):
    unplayed = [hands[0].copy(), hands[1].copy()]
    queue = [first, 1 - first]
    pile = []
    while unplayed[0] + unplayed[1]:
        seat = queue[0]
        queue.reverse()
        card = next((c for c in unplayed[seat] if pip_total([*pile, c]) <= 31), None)
        if card is None:
            continue
        unplayed[seat].remove(card)
        pile.append(card)
        totals[seat] += peg(pile)
        if totals[seat] >= 121:
            return
        if not any(pip_total([*pile, c]) <= 31 for c in unplayed[0] + unplayed[1]):
            if pip_total(pile) < 31:
                totals[seat] += 1
                if totals[seat] >= 121:
                    return
            pile = []


def deal(hands, crib, starter, dealer, scores):
    totals = scores.copy()
    pone = 1 - dealer
    if starter[0] == "J":
        totals[dealer] += 2
        if totals[dealer] >= 121:
            return totals

    pegging(hands, pone, totals)

    for seat, cards in [(pone, hands[pone]), (dealer, hands[dealer]), (dealer, crib)]:
        totals[seat] += show(cards, starter, seat == dealer)
        if max(totals) >= 121:
            break
    return totals
