from itertools import combinations


def rk(card):
    return "A23456789TJQK".index(card[0]) + 1


def val(card):
    return min(rk(card), 10)


def consecutive(cards):
    return len({r - i for i, r in enumerate(sorted(map(rk, cards)))}) == 1


def show(hand, starter, crib):
    everything = [*hand, starter]
    combos = [c for n in range(2, 6) for c in combinations(everything, n)]
    score = 2 * len([c for c in combos if sum(map(val, c)) == 15])
    score += 2 * len([c for c in combos if len(c) == 2 and rk(c[0]) == rk(c[1])])
    runs = [set(c) for c in combos if len(c) > 2 and consecutive(c)]
    for run in runs:
        if not any(run < bigger for bigger in runs):
            score += len(run)
    if min(c[1] for c in hand) == max(c[1] for c in hand):
        if hand[0][1] == starter[1]:
            score += 5
        elif not crib:
            score += 4
    return score + int("J" + starter[1] in hand)


def peg(pile):
    options = [0]
    for i in range(len(pile) - 1):
        tail = pile[i:]
        if all(rk(c) == rk(tail[0]) for c in tail):
            options.append(len(tail) * (len(tail) - 1))
        if len(tail) > 2 and consecutive(tail):
            options.append(len(tail))
    if sum(map(val, pile)) in (15, 31):
        return max(options) + 2
    return max(options)


class Game:
    def __init__(self, hands, scores):
        self.cards = [list(h) for h in hands]
        self.scores = list(scores)
        self.said_go = [False, False]
        self.pile = []
        self.last = None

    def add(self, seat, points):
        if max(self.scores) < 121:
            self.scores[seat] += points

    def take_turn(self, seat):
        """Returns the seat that goes next."""
        if not self.said_go[seat]:
            room = 31 - sum(map(val, self.pile))
            for card in self.cards[seat]:
                if val(card) <= room:
                    self.cards[seat].remove(card)
                    self.pile.append(card)
                    self.last = seat
                    self.add(seat, peg(self.pile))
                    if val(card) == room:
                        self.pile = []
                    return 1 - seat
            self.said_go[seat] = True
        if all(self.said_go):
            if self.pile:
                self.add(self.last, 1)
            self.pile = []
            self.said_go = [False, False]
            return 1 - self.last
        return 1 - seat


def deal(hands, crib, starter, dealer, scores):
    game = Game(hands, scores)
    if rk(starter) == 11:
        game.add(dealer, 2)
    seat = 1 - dealer
    while any(game.cards):
        seat = game.take_turn(seat)
    if game.pile:
        game.add(game.last, 1)
    game.add(1 - dealer, show(hands[1 - dealer], starter, False))
    game.add(dealer, show(hands[dealer], starter, False))
    game.add(dealer, show(crib, starter, True))
    return game.scores
