# scoring for the show and for pegging
RANK = {}
for place, letter in enumerate("A23456789TJQK"):
    RANK[letter] = place + 1


def all_picks(items):
    if not items:
        return [[]]
    smaller = all_picks(items[1:])
    return smaller + [[items[0], *s] for s in smaller]


def tens(nums):
    return sum([10 if x > 10 else x for x in nums])


def straight(nums):
    return all(min(nums) + step in nums for step in range(len(nums)))


def show(hand, starter, crib):
    cut_rank, cut_suit = starter
    nums = [RANK[cut_rank]]
    suits = []
    out = 0
    for letter, suit in hand:
        nums.append(RANK[letter])
        suits.append(suit)
    if letter == "J" and suit == cut_suit:
        out += 1

    by_size = [0] * 6
    for pick in all_picks(nums):
        if tens(pick) == 15:
            out += 2
        if len(pick) == 2 and pick[0] == pick[1]:
            out += 2
        if len(pick) >= 3 and straight(pick):
            by_size[len(pick)] += len(pick)
    out += by_size[5] or by_size[4] or by_size[3]

    if suits == [cut_suit] * 4:
        out += 5
    elif suits == [suits[0]] * 4 and not crib:
        out += 4
    return out


def peg(pile):
    nums = [RANK[card[0]] for card in pile]
    out = 0
    if tens(nums) in (15, 31):
        out += 2
    if len(nums) >= 2 and nums[-2] == nums[-1]:
        out += 2
        if len(nums) >= 3 and nums[-3] == nums[-1]:
            out += 6
            if len(nums) >= 4 and nums[-4] == nums[-1]:
                out += 12
    for size in [5, 4, 3]:
        if len(nums) >= size and straight(nums[-size:]):
            out += size
            break
    return out
