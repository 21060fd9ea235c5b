"""Reads the coach's sentences, and holds each figure in them to the position."""

import re
from itertools import combinations

from cribbage import Rank
from tests.browser.position import NUMBERS, RANK, RANKS, pegged

NAMED = rf"(?:{RANK})(?:e?s)?|[\dajqk]+[♣♦♥♠]"
MADE = "fifteen|thirty-one|a pair|a run|three of a kind|four of a kind"
SLOTS = {
    "N": "(" + "|".join(sorted(NUMBERS, key=len, reverse=True)) + r"|\d+)",
    "RANK": f"({RANK})",
    "CARDS": f"(the (?:{NAMED})(?: and (?:{NAMED}))?)",
    "MADE": f"({MADE})",
    "DEED": rf"(makes? (?:{MADE})(?: and (?:{MADE}))* for [\w-]+|pegs? [\w-]+)",
    "CRIB": "((?:your partner's|your|their) (?:crib|box))",
    "STARTERS": r"([\w-]+ (?:starter|turnover card))s?",
    "ASSET": "(a (?:likely )?fifteen|a pair|a five|cards that add up to five|"
    "(?:the start|both ends) of a run|a chance of his nobs)",
}
PRESENT = {
    "would have kept": "keep",
    "would have given": "gives",
    "would have made": "makes",
    "would have had": "have",
    "might have had": "may have",
    "would make": "makes",
    "would give": "will give",
    "could not": "cannot",
    "could": "can",
    "made": "make",
    "pegged": "peg",
    "paired": "pair",
    "needed": "need",
    "won": "wins",
    "lost": "loses",
    "gave": "gives",
    "left": "leaves",
    "showed": "shows",
    "laid": "lay",
    "saved": "saves",
    "was": "is",
    "were": "is",
    "might have decided": "may decide",
    "decided": "decides",
    "did": "does",
}
PAST = re.compile(rf"\b({'|'.join(PRESENT)})\b")
CLAUSES = {}


def clause(pattern):
    """The coach may say this, if the function agrees. An arrow stands for "Lead the four"."""
    filled = re.sub(r"\b[A-Z]+\b", lambda slot: SLOTS[slot[0]], pattern)
    return lambda check: CLAUSES.setdefault(check, re.compile(rf"(?<![\w-]){filled}(?![\w-])"))


def recount(text, position):
    """The kinds of clause in the text. It fails if one is false, or if any words are left over."""
    rest = PAST.sub(lambda found: PRESENT[found[0]], text.lower()).replace("only ", "")
    met = []
    for check, pattern in CLAUSES.items():
        for found in pattern.finditer(rest):
            assert check(position, *map(_value, found.groups())), (check.__name__, text)
            met.append(check.__name__)
            rest = rest.replace(found[0], "→" if check.__name__ == "verdict" else "", 1)
    assert re.fullmatch(r"([→ .,:]|and|but)*", rest), (rest, text)
    return met


def _value(word):
    return Word(word) if word is not None else None


class Word(str):
    """What fills a slot. "four" may be a number or a rank, and only the clause knows which."""

    @property
    def n(self):
        return int(self) if self.isdigit() else NUMBERS[self]


@clause("(?:(lead|lay|throw) CARDS(?=[:.]|, though)|CARDS is (?:safer|better))")
def verdict(p, verb, ordered, praised):
    expected = "throw" if p.view.starter is None else "lay" if p.view.pile else "lead"
    return verb in (None, expected) and set(p.better) in map(
        set, p.throws_called(ordered or praised)
    )


@clause("CARDS would do as well")
def an_equal(p, name):
    return p.throws_called(name)


@clause("though it hardly matters here")
def a_near_tie(p):
    return p.worse is None


@clause("it is close")
def a_close_thing(p):
    return p.worse is None


@clause("no one thing decides it, but that does better on average")
def vague(p):
    return True


@clause("you have no other choice")
def forced(p):
    return p.view.playable == p.better


def _are(counted, of_the_worse, of_the_better):
    """In the review a fault is said alone, with no word of the better choice."""
    return of_the_worse.n == counted[0] and (of_the_better is None or of_the_better.n == counted[1])


# The play.


@clause("it DEED, and wins the game")
def pegs_out(p, deed):
    return p.need <= p.pegs(*p.better) and p.does(deed, *p.better)


@clause(
    r"they need N, and N of the unseen cards can peg that (?:on|after) an? RANK(?:\. →: N can)?"
)
def holds_them_off(p, need, many, rank, few):
    counted = p.pegging(p.rival(rank), need.n), p.pegging(*p.better, need.n)
    return need.n == p.need_of(p.followers()[0]) and _are(counted, many, few)


def _is_safer(p, rank, made, many, few):
    return _are((p.making(p.rival(rank), made), p.making(*p.better, made)), many, few)


@clause(r"N of the unseen cards makes? MADE (?:on|after) an? RANK(?:\. →: N can)?")
def gives_a_combination(p, many, made, rank, few):
    return _is_safer(p, rank, made, many, few)


@clause(r"N of the unseen cards pairs? an? RANK(?:\. →: N can)?")
def gives_a_pair(p, many, rank, few):
    return _is_safer(p, rank, "a pair", many, few)


@clause(
    r"the RANK (?:pegs? N, but )?leaves N, where N of the unseen cards makes? MADE(?:\. →: N can)?"
)
def leaves_a_bad_count(p, rank, pegs, count, many, made, few):
    card = p.rival(rank)
    is_granted = pegs is None or pegs.n == p.pegs(card)
    return is_granted and count.n == p.count(card) and _is_safer(p, rank, made, many, few)


@clause(r"N of the unseen cards pegs? (?:N )?(?:on|after) an? RANK(?:\. →: N can)?")
def gives_points(p, many, least, rank, few):
    least = least.n if least else 1
    return _are((p.pegging(p.rival(rank), least), p.pegging(*p.better, least)), many, few)


@clause("though N can peg N")
def leaves_a_risk(p, some, most):
    return some.n == p.pegging(*p.better, most.n) and not p.pegging(*p.better, most.n + 1)


@clause("their go shows no card under N, so they cannot peg on it")
def reads_the_go(p, least):
    replies = [reply for reply in p.replies(*p.better) if reply.value >= least.n]
    is_safe = not any(p.pegs(*p.better, reply) for reply in replies)
    return is_safe and least.n == 32 - p.refused(p.followers()[0])


@clause("if they (?:pair it|lay (a ten-card)|lay an? RANK), your (?:other )?RANK DEED")
def has_an_answer(p, any_ten, rank, mine, deed):
    wanted = RANKS[rank] if rank else p.better[0].rank
    replies = [c for c in p.unseen if (c.value == 10 if any_ten else c.rank == wanted)]
    answer = p.held(mine, but=p.better)
    return replies and all(p.does(deed, *p.better, reply, answer) for reply in replies)


@clause(
    "at N, N of the unseen cards (?:can follow|(?:are|is) (too high)), "
    "so the go is likelier to be yours"
)
def plays_for_the_go(p, count, some, too_high):
    fit = len(p.replies(*p.better))
    counted = len(p.unseen) - fit if too_high else fit
    return p.rules.points.go and (count.n, some.n) == (p.count(*p.better), counted)


@clause("it saves your RANK for the end of a count, where low cards peg")
def keeps_a_low_card(p, rank):
    return p.rival(rank).value < min(5, p.better[0].value)


@clause("the RANK is the easier card to fit in later")
def keeps_the_lower_card(p, rank):
    return p.rival(rank).value < p.better[0].value


@clause("it (?:keeps|kept) your RANK(?:e?s) together, to lay one on the other")
def keeps_a_pair(p, rank):
    return p.rules.points.pair and sum(c.rank == RANKS[rank] for c in p.kept(p.better)) == 2


@clause("it (?:keeps|kept) the RANK and RANK together, for a run")
def keeps_neighbours(p, low, high):
    low, high = (p.held(rank, but=p.better).rank for rank in (low, high))
    return p.rules.points.run and high - low == 1


@clause("kept back, it may have to be led, and a five is the worst lead")
def sheds_a_five(p):
    return p.rules.points.fifteen and p.better[0].rank == Rank.FIVE and p.their_cards() > 1


@clause("it saves your RANK for their next lead, as it can peg on N of the unseen cards")
def keeps_a_pegging_card(p, rank, leads):
    kept = p.rival(rank)
    may_be_led_to = p.their_cards() > 1 or p.makes(*p.better, kept) is None
    return may_be_led_to and leads.n == sum(bool(pegged((c, kept), p.rules)) for c in p.unseen)


@clause("the RANK DEED, (?:(which loses the game)|and in lowball points are bad)")
def pegs_in_lowball(p, rank, deed, loses):
    card = p.rival(rank)
    return p.rules.lowball and p.does(deed, card) and bool(loses) == (p.pegs(card) >= p.need)


@clause("N of the unseen cards pegs? after it, and in lowball you want them to")
def offers_points(p, many):
    return p.rules.lowball and many.n == p.pegging(*p.better)


@clause("N of the unseen cards can follow it, so the go is less likely to be yours")
def ducks_the_go(p, fit):
    return p.rules.lowball and fit.n == len(p.replies(*p.better))


@clause("in lowball, a lower card kept back may be forced on you at the end of a count")
def sheds_a_low_card(p):
    return p.rules.lowball and any(card.value > p.better[0].value for card in p.view.playable)


@clause(r"N of the unseen cards can force you to peg (?:on|after) an? RANK(?:\. →: N can)?")
def avoids_a_trap(p, many, rank, few):
    def forcing(card):
        pegs = [
            [
                p.pegs(card, reply, own)
                for own in p.kept([card])
                if p.makes(card, reply, own) is not None
            ]
            for reply in p.replies(card)
        ]
        return sum(min(each, default=0) > 0 for each in pegs)

    return p.rules.lowball and _are((forcing(p.rival(rank)), forcing(*p.better)), many, few)


@clause("the other cards (?:are|is) further apart, with less risk of a pair or a run")
def spaces_out(p):
    return p.rules.lowball


@clause("the RANK pegs? N")
def the_other_pegs(p, rank, pegs):
    return pegs.n == p.pegs(p.rival(rank))


@clause("it DEED")
def pegs_now(p, deed):
    return p.does(deed, *p.better)


# Throws.


@clause("you need N, and STARTERS will give your hand that")
def counts_out(p, need, starters):
    return need.n == p.need and p.starters(starters, p.better, need.n)


@clause("you need N")
def needs(p, need):
    return need.n == p.need


@clause(
    "(?:without CARDS,|throwing CARDS (?:keeps|kept) N points?, but) "
    r"STARTERS can bring (?:your hand|that) to N or more(?:\. →: STARTERS can)?"
)
def has_more_starters(p, name, granted, sure, few, total, many):
    worse = p.other_throw(name or granted)
    is_granted = sure is None or sure.n == p.sure(worse)
    is_better = many is None or p.starters(many, p.better, total.n)
    return is_granted and p.starters(few, worse, total.n) and is_better


@clause("STARTERS can bring you to N or more")
def has_starters(p, starters, total):
    return p.starters(starters, p.better, total.n)


@clause("throwing CARDS (?:(?:keeps|kept) N points?, but it )?gives CRIB ASSET")
def gives_to_the_crib(p, name, sure, crib, asset):
    worse = p.other_throw(name)
    is_granted = sure is None or sure.n == p.sure(worse)
    return is_granted and p.is_crib(crib) and p.has(worse, asset) and not p.has(p.better, asset)


@clause("(?:that gives CRIB|CRIB gets) ASSET")
def fills_the_crib(p, given, getting, asset):
    return p.is_crib(given or getting) and p.has(p.better, asset)


@clause("you avoid giving CRIB ASSET")
def starves_the_crib(p, crib, asset):
    return p.is_crib(crib) and not p.has(p.better, asset)


@clause(r"in CRIB, N of the unseen cards can score with CARDS(?:\. →: N can)?")
def combines_otherwise(p, crib, theirs, name, ours):
    counted = p.helpers(p.other_throw(name)), p.helpers(p.better)
    return p.is_crib(crib) and _are(counted, theirs, ours)


@clause("in CRIB N of the unseen cards can score with (?:them|it)")
def combines(p, crib, ours):
    return p.is_crib(crib) and ours.n == p.helpers(p.better)


@clause("a king seldom makes a run in CRIB")
def throws_a_king(p, crib):
    return p.is_crib(crib) and Rank.KING in [card.rank for card in p.better]


@clause("(?:pegging may decide the game, and )?you have N low cards? to peg with")
def keeps_low_cards(p, low):
    return low.n == sum(card.value <= 4 for card in p.kept(p.better))


@clause(
    "throwing CARDS (?:keeps|kept) N(?: points?)?(?: in hand)?(, and in lowball points are bad)?"
)
def the_other_keeps(p, name, sure, is_bad):
    return sure.n == p.sure(p.other_throw(name)) and bool(is_bad) == p.rules.lowball


@clause("you keep N(?: points?)?(?: in hand)?(?:, and no throw keeps (more|less))?")
def keeps(p, sure, unbeaten):
    sures = [p.sure(thrown) for thrown in combinations(p.view.held, len(p.better))]
    extreme = {"more": max(sures), "less": min(sures), None: sure.n}[unbeaten]
    return sure.n == p.sure(p.better) == extreme
