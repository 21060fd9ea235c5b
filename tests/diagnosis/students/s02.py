import itertools

LINE = "A23456789TJQK"


class Hand:
    def __init__(self, cards, starter):
        self.cards = [*cards, starter]
        self.starter = starter
        self.groups = {}
        for c in self.cards:
            self.groups.setdefault(c[0], []).append(c)

    def fifteens(self):
        values = [min(LINE.index(c[0]) + 1, 10) for c in self.cards]
        good = 0
        for mask in itertools.product([0, 1], repeat=5):
            if sum(m * v for m, v in zip(mask, values, strict=False)) == 15:
                good += 1
        return good * 2

    def pairs(self):
        points = 0
        for group in self.groups.values():
            if len(group) > 2:
                points += len(group) * 2
            elif len(group) == 2:
                points += 2
        return points

    def runs(self):
        for size in (5, 4, 3):
            for start in range(len(LINE) - size):
                wanted = LINE[start : start + size]
                if all(letter in self.groups for letter in wanted):
                    piles = [self.groups[letter] for letter in wanted]
                    return size * len(list(itertools.product(*piles)))
        return 0

    def flush(self, crib):
        suits = [c[1] for c in self.cards]
        if len(set(suits)) == 1:
            return 5
        if len(set(suits[:4])) == 1 and not crib:
            return 4
        return 0

    def nobs(self):
        for jack in self.groups.get("J", []):
            if jack[1] == self.starter[1]:
                return 1
        return 0


def show(hand, starter, crib):
    h = Hand(hand, starter)
    return h.fifteens() + h.pairs() + h.runs() + h.flush(crib) + h.nobs()
