from collections import namedtuple
from itertools import combinations, groupby

Card = namedtuple("Card", "rank suit value")


def parse(text):
    rank = "A23456789TJQK".index(text[0]) + 1
    return Card(rank, text[1], min(rank, 10))


def count(texts):
    return sum(parse(t).value for t in texts)


def makes_run(cards):
    ranks = sorted(c.rank for c in cards)
    return [r + 1 for r in ranks[:-1]] == ranks[1:]


def show(hand, starter, crib):
    cards = [parse(t) for t in [*hand, starter]]
    points = 0
    for n in range(2, 6):
        for group in combinations(cards, n):
            if sum(c.value for c in group) == 15:
                points += 2
    for _rank, group in groupby(sorted(c.rank for c in cards)):
        n = len(list(group))
        points += n * (n - 1)
    for n in (5, 4, 3):
        number = sum(makes_run(g) for g in combinations(cards, n))
        points += number * n
        if number:
            break
    leading = len(list(next(groupby(c.suit for c in cards))[1]))
    if leading >= (5 if crib else 4):
        points += leading
    if Card(11, starter[1], 10) in cards[:4]:
        points += 1
    return points


def peg(pile):
    cards = [parse(t) for t in reversed(pile)]
    n = len(list(next(groupby(c.rank for c in cards))[1]))
    points = n * (n - 1)
    if count(pile) in (15, 31):
        points += 2
    while len(cards) >= 3:
        if makes_run(cards):
            return points + len(cards)
        cards.pop()
    return points


def lay(cards, pile):
    """Moves a card to the pile if possible and says whether it did."""
    for card in cards:
        if count([*pile, card]) <= 31:
            cards.remove(card)
            pile.append(card)
            return True
    return False


def one_count(held, seat, board):
    """Plays from 0 up towards 31. Returns who laid the last card."""
    pile = []
    if not held[seat]:
        seat = 1 - seat
    while max(board) < 121 and lay(held[seat], pile):
        board[seat] += peg(pile)
        seat = 1 - seat
    # that seat said go, so the other one carries on alone
    seat = 1 - seat
    if max(board) < 121 and lay(held[seat], pile):
        board[seat] += peg(pile)
    if max(board) < 121 and count(pile) != 31:
        board[seat] += 1
    return seat


def deal(hands, crib, starter, dealer, scores):
    board = list(scores)
    if parse(starter).rank == 11:
        board[dealer] += 2
    held = [list(h) for h in hands]
    previous = dealer
    while any(held) and max(board) < 121:
        previous = one_count(held, 1 - previous, board)
    for seat in (1 - dealer, dealer):
        if max(board) < 121:
            board[seat] += show(hands[seat], starter, False)
    if max(board) < 121:
        board[dealer] += show(crib, starter, True)
    return board
