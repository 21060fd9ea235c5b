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
}

export const RULE_SETS: Record<string, RuleSet>;
export const HOUSE_LIMITS: Record<
  "mostDealt" | "highestTarget" | "mostPoints" | "longestText",
  number
>;
export const TOPICS: Record<string, Topic>;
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
/** Each side's peg: its shape and its colour. */
export const PEGS: [string, string][];
export const SHEETS: Record<"seeds" | "maxClass" | "maxOwnHands" | "maxQuestions", number>;
export const ASSUMPTION: string;
export const WITHOUT_SUITS: string;
/** The SVG of each card and each court figure, by its id in the sprite. */
export const DRAWINGS: Record<string, string>;
/** The file in _static that holds each script of questions, by its plain name. */
export const BANK_FILES: Record<string, string>;
