// The types of crib/data, a module that Python writes when the guide is built (guide/data.py).

export interface Points {
  fifteen: number;
  pair: number;
  run: number;
  flush: number;
  nobs: number;
  heels: number;
  go: number;
  thirty_one: number;
}

export interface RuleSet {
  name: string;
  players: number[];
  partners: boolean;
  dealt: number;
  thrown: number;
  crib_to_dealers_left: boolean;
  single_count: boolean;
  crib_flush_needs_starter: boolean;
  head_start: number;
  target: number;
  skunk: number | null;
  double_skunk: number | null;
  crib_word: string;
  starter_word: string;
  triple_skunk: number | null;
  stinkhole: boolean;
  lowball: boolean;
  overclaim: "corrected" | "penalised";
  points: Points;
  based_on: string;
}

export interface Topic {
  letter: string;
  title: string;
  kinds: string[];
  answer_label: string;
  /** The numbers of the banks that have it, oldest first. */
  banks: number[];
  /** Whether its cards are added up, so that their values matter. */
  adds: boolean;
}

/** What a good player does on one side of the deal. Sets of ranks are in `placeOf`'s order. */
export interface Habits {
  /** How readily two cards of these ranks are thrown, and four are kept. Only ratios matter. */
  throws: number[];
  keeps: number[];
  /** For each four kept: the margin in the play in hundredths, and what is given away in tenths. */
  margins: number[];
  conceded: number[];
  /** How often each number of points is made in the play, and in the hand. */
  play: number[];
  hand: number[];
}

export const TABLES: {
  /** The settings and the points that they were made for. */
  rules: Record<string, number | boolean>;
  dealer: Habits;
  pone: Habits;
  /** How often the crib holds each number of points. */
  cribs: number[];
  /** Games in 1,000 won by the player about to deal, by what that player needs and then the other. */
  chances: number[][];
};
export const RULE_SETS: Record<string, RuleSet>;
export const HOUSE_LIMITS: Record<
  "mostDealt" | "highestTarget" | "mostPoints" | "longestText",
  number
>;
export const TOPICS: Record<string, Topic>;
/** A pupil's likely mistakes. The sheet that mends one has its topic and level. */
export const SLIPS: { id: string; words: string; topic: string; level: number }[];
export const WORDS: {
  ranks: Record<string, string>;
  ranksWithSuit: Record<string, string>;
  suits: Record<string, string>;
  marks: Record<string, string>;
  fillers: string[];
  rank: string;
  suit: string;
  pause: string;
  gap: string;
  invisible: string;
  phrases: Record<string, string>;
  numberFirst: string;
  how: string;
  doubt: string;
};
/** Patterns, from notation/list_words.py. */
export const LIST_WORDS: {
  ruled: string;
  numbering: string;
  registerHeadings: Record<string, string>;
  registerCells: Record<"level" | "ability" | "detail" | "suffix" | "title", string>;
  handHeadings: Record<string, string>;
  handSigns: Record<string, string>;
};
/** Each side's peg: its shape and its colour. */
export const PEGS: [string, string][];
export const SHEETS: Record<"seeds" | "maxClass" | "maxOwnHands" | "maxQuestions", number>;
export const ASSUMPTION: string;
export const SKILLED_ASSUMPTION: string;
export const NOT_TABLED: string;
export const WITHOUT_SUITS: string;
/** The SVG of each card and each court figure, by its id in the sprite. */
export const DRAWINGS: Record<string, string>;
/** The file in _static that holds each script of questions, by its plain name. */
export const BANK_FILES: Record<string, string>;
