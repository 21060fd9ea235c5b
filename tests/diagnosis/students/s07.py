LETTERS = "A23456789TJQK"
POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def face(card):
    return POINTS[LETTERS.index(card[0])]


def histogram(cards):
    return "".join(str([c[0] for c in cards].count(x)) for x in LETTERS)


def show(hand, starter, crib):
    cards = [*hand, starter]
    totals = {0: 1}
    for card in cards:
        for t, ways in list(totals.items()):
            totals[t + face(card)] = totals.get(t + face(card), 0) + ways
    got = totals.get(15, 0) * 2
    picture = histogram(cards)
    got += picture.count("2") * 2 + picture.count("3") * 6 + picture.count("4") * 12
    for chunk in picture.split("0"):
        if len(chunk) >= 3:
            run = len(chunk)
            for digit in chunk:
                run *= int(digit)
            got += run
    suits = "".join(c[1] for c in hand)
    if suits in ("CCCC", "DDDD", "HHHH", "SSSS"):
        if starter[1] in suits:
            got += 5
        elif not crib:
            got += 4
    if "J" + starter[1] in hand:
        got += 1
    return got


def peg(pile):
    best = 0
    for n in range(2, len(pile) + 1):
        shape = histogram(pile[-n:]).strip("0")
        if len(shape) == 1:
            best = n * (n - 1)
        if n >= 3 and shape == "1" * n:
            best = n
    if sum(face(c) for c in pile) in (15, 31):
        best += 2
    return best


def first_fit(cards, count):
    for i in range(len(cards)):
        if count + face(cards[i]) <= 31:
            return i
    return -1


def deal(hands, crib, starter, dealer, scores):
    s = [scores[0], scores[1]]
    if starter[0] == "J":
        s[dealer] += 2
    h = [list(hands[0]), list(hands[1])]
    me = 1 - dealer
    pile = []
    count = 0
    while len(h[0]) + len(h[1]) > 0:
        if s[0] >= 121 or s[1] >= 121:
            return s
        you = 1 - me
        i = first_fit(h[me], count)
        if i >= 0:
            pile.append(h[me].pop(i))
            count += face(pile[-1])
            s[me] += peg(pile)
            last = me
            if count == 31:
                pile = []
                count = 0
            # skip my opponent if they have run out of cards
            if len(h[you]) > 0:
                me = you
        elif first_fit(h[you], count) >= 0:
            me = you
        else:
            # nobody can play, so it's a go
            s[you] += 1
            pile = []
            count = 0
            me = 1 - last
    if count > 0 and max(s) < 121:
        s[last] += 1
    todo = [
        (1 - dealer, hands[1 - dealer], False),
        (dealer, hands[dealer], False),
        (dealer, crib, True),
    ]
    while todo and max(s) < 121:
        seat, cards, is_crib = todo.pop(0)
        s[seat] += show(cards, starter, is_crib)
    return s
