"""What can go wrong. Every message is one sentence that a player could be shown."""


class CribbageError(ValueError):
    """The input cannot be used."""


class UnreadableCardsError(CribbageError):
    """The text does not spell cards."""


class UnknownRulesError(CribbageError):
    """No rule set has that name."""


class HouseRulesError(CribbageError):
    """A house rule is unknown, has the wrong kind of value, or cannot be played."""


class RecordError(CribbageError):
    """The text is not the record of a game."""


class SeatingError(CribbageError):
    """The players, the dealer or the scores do not fit the rule set."""


class IllegalMoveError(CribbageError):
    """The cards are readable, but the rules forbid this."""


class DuplicateCardError(IllegalMoveError):
    """One card is in two places."""


class CardCountError(IllegalMoveError):
    """There are too many cards, or too few."""


class NotHeldError(IllegalMoveError):
    """The player does not hold that card."""


class PastThirtyOneError(IllegalMoveError):
    """The card would take the count past 31."""


class OutOfTurnError(IllegalMoveError):
    """It is somebody else's move, or not the time for this one."""


class ClaimError(IllegalMoveError):
    """The claim is impossible, or muggins may not be called on it."""
