"""The ways in which a scenario does not pass."""


class ScenarioError(Exception):
    """The scenario cannot be run as it is written."""


class WrongAnswerError(Exception):
    """The function's answer is not the one that the scenario states."""


class UncheckedError(Exception):
    """Nothing can be checked, so the scenario is skipped."""
