// The ways in which a scenario does not pass.

/** The scenario cannot be run as it is written. */
export class ScenarioError extends Error {}

/** The function's answer is not the one that the scenario states. */
export class WrongAnswerError extends Error {}

/** Nothing can be checked, so the scenario is skipped. */
export class UncheckedError extends Error {}
