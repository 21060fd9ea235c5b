// The types of crib/search/index, which Python writes when the guide is built (guide/search).

/** docs/_search/words.toml says what each of these is for. */
export interface Words {
  ignored: string[];
  synonyms: Record<string, string[]>;
  topics: Record<string, string[]>;
  exceptions: Record<string, string[]>;
  variants: Record<string, string[]>;
}

export interface Example {
  /** What it is found by. */
  words: string;
  /** Our own markup. */
  picture: string;
}

export interface Entry {
  kind: "rule" | "page" | "manual";
  /** A rule's id, or the name of a page. */
  id: string;
  link: string;
  title: string;
  place: string[];
  paragraphs: string[];
  questions: string[];
  examples: Example[];
}

export interface Index {
  words: Words;
  common: string[];
  glossary: Record<string, string>;
  entries: Entry[];
}

export const INDEX: Index;
