// Reads a question aloud, in a voice of the device's own.

import { button } from "crib/ui/dom";

/** A little slower than usual, for somebody who is new to English. */
const RATE = 0.85;
/** @type {Record<string, string>} */
const SUIT_WORDS = { "♣": "clubs", "♦": "diamonds", "♥": "hearts", "♠": "spades" };
/** @type {Record<string, string>} */
const RANK_WORDS = { A: "ace", J: "jack", Q: "queen", K: "king" };

/** Null in a browser that cannot speak. @param {HTMLElement} stage holds the exercise */
export function readAloudButton(stage) {
  if (!window.speechSynthesis) return null;
  // Some browsers only start to list their voices once they are asked.
  speechSynthesis.getVoices();
  const control = button("Read aloud", () => speak(wordsIn(stage), control), { class: "quiet" });
  return control;
}

export const hush = () => window.speechSynthesis?.cancel();

/** @param {string} words @param {HTMLElement} control */
function speak(words, control) {
  // Any other voice would send the words to a server.
  const own = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && lang.startsWith("en"));
  const voice =
    own.find((each) => each.default) ??
    own.find(({ lang }) => lang === navigator.language) ??
    own[0];
  control.textContent = voice ? "Read aloud" : "No English voice here";
  if (!voice) return;
  hush();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: RATE }),
  );
}

/** The question and its cards, or else what was said about the last answer. @param {HTMLElement} stage */
function wordsIn(stage) {
  const said = stage.querySelector(".feedback.right, .feedback.retry")?.textContent;
  const groups = [...stage.querySelectorAll(".felt .group")].map((group) => {
    const cards = [...group.querySelectorAll(".card")].map((card) =>
      card.getAttribute("aria-label"),
    );
    const label = group.querySelector(".label")?.textContent;
    return `${label ? `${label}: ` : ""}${cards.join(", ")}.`;
  });
  const [prompt, how] = [".prompt", ".feedback"].map(
    (part) => stage.querySelector(part)?.textContent,
  );
  return (said ? [said, prompt] : [prompt, ...groups, how])
    .join(" ")
    .replace(
      /(\w+)([♣♦♥♠])/g,
      (_, rank, suit) => `${RANK_WORDS[rank] ?? rank} of ${SUIT_WORDS[suit]}`,
    )
    .trim();
}
