"""Counts a cribbage hand with plain loops."""


def to_number(letter):
    if letter == "A":
        return 1
    if letter == "T":
        return 10
    if letter == "J":
        return 11
    if letter == "Q":
        return 12
    if letter == "K":
        return 13
    return int(letter)


def fifteens(v):
    hits = 0
    everything = sum(v)
    for i in range(4):
        # four cards = everything except one
        if everything - v[i] == 15:
            hits += 1
        for j in range(i + 1, 5):
            if v[i] + v[j] == 15:
                hits += 1
            # three cards = everything except two
            if everything - v[i] - v[j] == 15:
                hits += 1
    if everything == 15:
        hits += 1
    return hits * 2


def runs(n):
    for length in [5, 4, 3]:
        for low in n:
            amount = length
            for step in range(length):
                amount = amount * n.count(low + step)
            if amount > 0:
                return amount
    return 0


def show(hand, starter, crib):
    n = []
    for card in hand:
        n.append(to_number(card[0]))
    n.append(to_number(starter[0]))
    answer = fifteens([min(x, 10) for x in n]) + runs(n)
    for i in range(5):
        for j in range(i):
            if n[i] == n[j]:
                answer += 2
    same_suit = True
    for card in hand:
        if card[1] != hand[0][1]:
            same_suit = False
        if card[0] == "J" and card[1] == starter[1]:
            answer += 1
    if same_suit and starter[1] == hand[0][1]:
        answer += 5
    elif same_suit and not crib:
        answer += 4
    return answer
