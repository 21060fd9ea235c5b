// Reads records from text, which may be a program's whole log. This follows records/reading.py.

import { CribbageError } from "crib/engine/cards";
import { SIX_CARD } from "crib/engine/rules";
import { readRules } from "crib/notation/house";
import { Recorder, WORDS } from "crib/notation/records/recorder";

/** @typedef {{number: number, word: string, rest: string[], text: string}} Line */

const COLOUR = /\p{Cc}\[[0-9;]*[A-Za-z]/gu;
// A table of points is as deep as house rules go.
const JSON_OBJECT = /^\{(?:"(?:\\.|[^"\\])*"|[^"{}]|\{[^{}]*\})*\}/;

/**
 * Every game in the text. A line that begins with no word of a record is passed over. An illegal
 * move, or pegs that the cards do not bear out, are refused with the number of the line.
 * @param {string} text
 */
export function parseRecords(text) {
  let playing = { rules: SIX_CARD, muggins: false };
  const records = [];
  for (const lines of sections(text)) {
    const [first] = lines;
    if (first.word === "players") {
      records.push(gameIn(lines, playing));
      continue;
    }
    if (first.word === "rules") playing = blaming(first, () => rulesIn(first));
    const stray = lines.find(({ word }) => word !== "rules" && word !== "cut");
    if (stray) throw fault(stray, "A game begins with any rules line, and then its players line.");
  }
  return records;
}

/** The lines of a record, parted before each `rules` and each `players`. @param {string} whole */
function sections(whole) {
  /** @type {Line[][]} */
  const parts = [];
  for (const [place, written] of whole.split(/\r\n?|\n/).entries()) {
    const text = written.replace(COLOUR, "");
    const [first = "", ...rest] = text.split("#")[0].match(/\S+/g) ?? [];
    const word = first.toLowerCase();
    const begins = word === "rules" || word === "players";
    if (!begins && !wordOfAGame(word)) continue;
    if (begins || !parts.length) parts.push([]);
    parts[parts.length - 1].push({ number: place + 1, word, rest, text });
  }
  return parts;
}

/** @param {Line[]} lines from its `players` on @param {ReturnType<typeof rulesIn>} playing */
function gameIn(lines, playing) {
  const recorder = blaming(lines[0], () => new Recorder({ ...playing, names: lines[0].rest }));
  for (const line of lines) {
    const word = wordOfAGame(line.word);
    if (word) blaming(line, () => recorder[word](line.rest));
  }
  return blaming(lines[lines.length - 1], () => recorder.finish());
}

/** @param {string} word */
const wordOfAGame = (word) => WORDS.find((each) => each === word);

/** @param {Line} line */
function rulesIn({ rest, text }) {
  const muggins = rest.slice(-2).join(" ") === "with muggins";
  const name = (muggins ? rest.slice(0, -2) : rest).join(" ").toLowerCase();
  if (!name.startsWith("{")) return { rules: readRules(name), muggins };
  const onwards = text.slice(text.indexOf("{"));
  return { rules: readRules(onwards.match(JSON_OBJECT)?.[0] ?? onwards), muggins };
}

/** @template T @param {Line} line @param {() => T} read */
function blaming(line, read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof CribbageError ? fault(line, error.message) : error;
  }
}

/** @param {Line} line @param {string} message */
const fault = ({ number }, message) => new CribbageError(`Line ${number}: ${message}`);
