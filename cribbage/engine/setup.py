"""Before the starter is turned: the cut, who does what, dealing and throwing."""

from collections.abc import Sequence
from dataclasses import dataclass

from cribbage.engine.cards import PACK, Card, Cards, check_distinct, without
from cribbage.engine.errors import CardCountError, NotHeldError, SeatingError
from cribbage.engine.rules import CRIB_SIZE, RuleSet


@dataclass(frozen=True)
class Setup:
    """Who does what in one deal. Seat n + 1 is to the left of seat n."""

    players: int
    dealer: int
    dealt: int
    thrown: int
    added: int
    crib_owner: int
    leader: int
    next_dealer: int
    head_start: tuple[int, ...]

    def round_from(self, seat: int) -> list[int]:
        """Every seat, starting at the left of `seat` and ending with it."""
        return [(seat + step + 1) % self.players for step in range(self.players)]


def lowest_cuts(cuts: Sequence[Card]) -> tuple[int, ...]:
    """Who cut lowest. One alone deals; several cut again."""
    check_distinct(cuts)
    lowest = min(card.rank for card in cuts)
    return tuple(seat for seat, card in enumerate(cuts) if card.rank == lowest)


def check_players(rules: RuleSet, players: int) -> None:
    if players not in rules.players:
        allowed = " or ".join(map(str, rules.players))
        raise SeatingError(f"The {rules.label} game is for {allowed} players, not {players}.")


def check_scores(rules: RuleSet, players: int, scores: Sequence[int]) -> None:
    sides = rules.sides(players)
    if len(scores) != sides or not all(0 <= score < rules.target for score in scores):
        raise SeatingError(f"The deal needs {sides} scores, each from 0 to {rules.target - 1}.")


def added_from_the_pack(rules: RuleSet, players: int) -> int:
    """How many cards the pack adds, to fill the crib."""
    return CRIB_SIZE - players * rules.thrown


def set_up(rules: RuleSet, players: int, dealer: int, first_deal: bool) -> Setup:
    check_players(rules, players)
    if dealer not in range(players):
        raise SeatingError(f"The dealer must be one of seats 0 to {players - 1}, not {dealer}.")
    left = (dealer + 1) % players
    return Setup(
        players=players,
        dealer=dealer,
        dealt=rules.dealt,
        thrown=rules.thrown,
        added=added_from_the_pack(rules, players),
        crib_owner=left if rules.crib_to_dealers_left else dealer,
        leader=left,
        next_dealer=left,
        head_start=tuple(
            rules.head_start if first_deal and side == rules.side(left) else 0
            for side in range(rules.sides(players))
        ),
    )


def deal_out(setup: Setup, pack: Cards) -> tuple[Cards, ...]:
    """Each seat's cards, dealt singly from the top of the pack, starting at the dealer's left."""
    needed = setup.players * setup.dealt
    if len(pack) < needed:
        raise CardCountError(f"The deal needs {needed} cards, and the pack has {len(pack)}.")
    order = setup.round_from(setup.dealer)
    return tuple(pack[order.index(seat) : needed : setup.players] for seat in range(setup.players))


def stacked(setup: Setup, hands: Sequence[Cards], added: Cards) -> Cards:
    """A pack that deals these hands, and then adds these cards to the crib."""
    if [len(hand) for hand in hands] != [setup.dealt] * setup.players:
        raise CardCountError(f"The deal is {setup.dealt} cards to each of {setup.players} players.")
    if len(added) != setup.added:
        raise CardCountError(f"The pack adds {setup.added} to the crib, not {len(added)}.")
    order = setup.round_from(setup.dealer)
    top = (*(hands[seat][place] for place in range(setup.dealt) for seat in order), *added)
    check_distinct(top)
    return top + without(PACK, top)


def keep(rules: RuleSet, dealt: Cards, thrown: Cards) -> Cards:
    """The cards left after a throw."""
    check_distinct(thrown)
    if len(thrown) != rules.thrown:
        raise CardCountError(
            f"In the {rules.label} game each player throws {rules.thrown}, not {len(thrown)}."
        )
    for card in thrown:
        if card not in dealt:
            raise NotHeldError(
                f"The {card.name} is not among the cards dealt, so it cannot be thrown."
            )
    return without(dealt, thrown)
