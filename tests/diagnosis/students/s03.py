# Homework 4 - cribbage
def card_id(text):
    # 0 to 51, so id // 4 is the rank and id % 4 is the suit
    return "A23456789TJQK".index(text[0]) * 4 + "CDHS".index(text[1])


def score_fifteens(ranks):
    points = 0
    for mask in range(1, 32):
        subtotal = 0
        for bit in range(5):
            if mask & (1 << bit):
                subtotal += min(ranks[bit] + 1, 10)
        if subtotal == 15:
            points += 2
    return points


def score_runs(ranks):
    blocks = [[ranks[0]]]
    for r in ranks[1:]:
        if r - blocks[-1][-1] <= 1:
            blocks[-1].append(r)
        else:
            blocks.append([r])
    points = 0
    for block in blocks:
        length = len(set(block))
        if length >= 3:
            doubles = len(block) - length
            points += length * (1 + doubles)
    return points


def show(hand, starter, crib):
    ids = [card_id(t) for t in hand]
    top = card_id(starter)
    ranks = sorted(i // 4 for i in [*ids, top])
    points = score_fifteens(ranks) + score_runs(ranks)
    for place, r in enumerate(ranks):
        points += 2 * ranks[:place].count(r)
    if len({i % 4 for i in ids}) == 1:
        bonus = top % 4 == ids[0] % 4
        if bonus or not crib:
            points += 5 if bonus else 4
    if 40 + top % 4 in ids:
        points += 1
    return points
