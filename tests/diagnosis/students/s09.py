# final assignment
import itertools

numbers = {
    "A": 1,
    "2": 2,
    "3": 3,
    "4": 4,
    "5": 5,
    "6": 6,
    "7": 7,
    "8": 8,
    "9": 9,
    "T": 10,
    "J": 11,
    "Q": 12,
    "K": 13,
}


def value(card):
    return min(numbers[card[0]], 10)


def check_run(nums):
    nums.sort()
    expected = nums[0]
    for n in nums:
        if n != expected:
            return False
        expected += 1
    return True


def show(hand, starter, crib):
    cards = [*hand, starter]
    fifteens = pairs = 0
    runs = []
    for size in [5, 4, 3, 2]:
        for c in itertools.combinations(cards, size):
            if sum(value(x) for x in c) == 15:
                fifteens += 1
            if size == 2:
                pairs += c[0][0] == c[1][0]
            elif check_run([numbers[x[0]] for x in c]) and (runs == [] or runs[0] == size):
                runs.append(size)
    extra = 0
    if len({x[1] for x in cards}) == 1:
        extra = 5
    elif len({x[1] for x in hand}) == 1 and not crib:
        extra = 4
    if "J" + starter[1] in hand:
        extra += 1
    return 2 * fifteens + 2 * pairs + sum(runs) + extra


def peg(pile):
    nums = [numbers[c[0]] for c in pile]
    points = 0
    if sum(value(c) for c in pile) in [15, 31]:
        points += 2
    same = 1
    while same < len(nums) and nums[-1 - same] == nums[-1]:
        same += 1
    points += same * (same - 1)
    while len(nums) >= 3:
        if check_run(nums):
            points += len(nums)
            break
        del nums[0]
    return points


def can_play(cards, total):
    return len(cards) > 0 and total + min(value(c) for c in cards) < 31


def deal(hands, crib, starter, dealer, scores):
    points = {"dealer": scores[dealer], "pone": scores[1 - dealer]}
    cards = {"dealer": list(hands[dealer]), "pone": list(hands[1 - dealer])}
    opposite = {"dealer": "pone", "pone": "dealer"}

    def award(role, amount):
        if points["dealer"] < 121 and points["pone"] < 121:
            points[role] += amount

    if starter[0] == "J":
        award("dealer", 2)
    role = "pone"
    while cards["dealer"] or cards["pone"]:
        pile = []
        total = 0
        while can_play(cards["dealer"], total) or can_play(cards["pone"], total):
            if not can_play(cards[role], total):
                role = opposite[role]
            i = 0
            while total + value(cards[role][i]) > 31:
                i += 1
            pile.append(cards[role].pop(i))
            total += value(pile[-1])
            award(role, peg(pile))
            role = opposite[role]
        if total != 31:
            award(opposite[role], 1)

    award("pone", show(hands[1 - dealer], starter, False))
    award("dealer", show(hands[dealer], starter, False))
    award("dealer", show(crib, starter, True))
    if dealer == 0:
        return [points["dealer"], points["pone"]]
    return [points["pone"], points["dealer"]]
