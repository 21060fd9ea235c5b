// Runs a class's tournament: the draw, the scores, the standings and the paper.

import { withNextRound } from "crib/classroom/pairings";
import { settledOutcome } from "crib/classroom/standings";
import { listed, many } from "crib/notation/text";
import { clockButtons, clockFace, wound } from "crib/pages/teach/tournament/clock";
import { certificates, slips } from "crib/pages/teach/tournament/paper";
import { roll, waiting } from "crib/pages/teach/tournament/players";
import { roundTable } from "crib/pages/teach/tournament/rounds";
import { project, standingsTable } from "crib/pages/teach/tournament/showing";
import { startingForm } from "crib/pages/teach/tournament/starting";
import { TOURNAMENTS } from "crib/store/tournaments";
import { askWhich } from "crib/ui/asking";
import { button, controls, h, mainButton, redraw, refusal, say } from "crib/ui/dom";
import { linkFor, readLink } from "crib/ui/links";
import { fromShelf } from "crib/ui/shelf";

/** @import { Tournament } from "crib/store/tournaments" */
/** @import { Child } from "crib/ui/dom" */

/** @param {HTMLElement} root */
export function mount(root) {
  const [stage, status, table] = [h("div"), h("div"), h("div", { class: "standings" })];
  /** @type {Tournament} */ let tournament;
  /** @type {ReturnType<typeof project> | null} */ let projector = null;

  const { list, save, change, show, beginAnother } = fromShelf(TOURNAMENTS, {
    heading: "Tournaments on this device",
    describe: ({ title, day, rounds }) => `${title}, ${day}, ${many(rounds.length, "round")}`,
    draw,
  });
  const desk = {
    now: () => tournament,
    change,
    /** @param {Tournament} latest */
    note(latest) {
      tournament = latest;
      save(latest);
      redraw(table, standingsTable(latest));
    },
  };

  /** @param {Tournament | null} opened @param {string} view */
  function draw(opened, view) {
    if (!opened || view !== "projector") projector?.close();
    if (!opened) return redraw(stage, startingForm(change));
    tournament = opened;
    if (view === "slips") return drawPaper(slips(opened), "Cut them out, one for each table.");
    if (view === "certificates")
      return drawPaper(certificates(opened), wordsOnCertificates(opened));
    drawDesk();
    if (view !== "projector") return;
    projector ??= project(root, desk, Number(readLink().page) || 0, {
      turned: (page) => history.replaceState(null, "", linkFor({ ...readLink(), page: `${page}` })),
      closed() {
        projector = null;
        if (readLink().view === "projector") show("");
      },
    });
    projector.draw();
  }

  /** @param {HTMLElement[]} sheets @param {string} words */
  function drawPaper(sheets, words) {
    const print = mainButton("Print", () => window.print(), { disabled: !sheets.length });
    const buttons = controls(
      print,
      button("Back to the tournament", () => show("")),
    );
    redraw(
      stage,
      h("div", { class: "no-print" }, h("p", {}, words), buttons),
      h("div", { class: "sheets" }, sheets),
    );
    scrollTo(0, 0);
  }

  async function drawNextRound() {
    const next = withNextRound({ ...tournament, clock: wound(tournament.minutes) });
    const open = openTables(tournament).at(-1) ?? [];
    const question = `There is no result for table ${listed(open)}. You can enter it later.`;
    if (open.length && !(await askWhich(question, ["Draw it anyway"], "Not yet"))) return;
    change(next);
    say(`Round ${next.rounds.length} is drawn.`);
    stage.scrollIntoView();
  }

  function drawDesk() {
    const { title, rounds, clock } = tournament;
    const latest = rounds.length - 1;
    const wereOpen = [...stage.querySelectorAll("details[open]")].map((each) => each.id);
    /** @param {string} id @param {string} summary @param {Child} inside */
    const folded = (id, summary, inside) =>
      h("details", { id, open: wereOpen.includes(id) }, h("summary", {}, summary), inside);
    const onward = () => drawNextRound().catch((error) => redraw(status, refusal(error)));
    redraw(status);
    redraw(table, standingsTable(tournament));
    redraw(
      stage,
      h(
        "header",
        { class: "round" },
        h("h2", {}, `${title}: round ${rounds.length}`),
        clockFace(clock),
      ),
      h(
        "div",
        { class: "no-print" },
        controls(
          mainButton("Projector", () => show("projector")),
          button("Score slips", () => show("slips")),
          clockButtons(tournament, (clock) => change({ ...tournament, clock })),
        ),
      ),
      roundTable(desk, latest),
      h(
        "div",
        { class: "no-print" },
        waiting(desk),
        controls(
          button(`Draw round ${rounds.length + 1}`, onward, { class: "button main" }),
          button("Certificates", () => show("certificates")),
        ),
        status,
        folded("arrivals", "Somebody arrives or leaves", roll(desk)),
        openTables(tournament)
          .slice(0, -1)
          .map((open, number) => {
            const summary = `Correct round ${number + 1}${open.length ? ` (no result for table ${listed(open)})` : ""}`;
            return folded(`round-${number + 1}`, summary, roundTable(desk, number));
          }),
        latest > 0 && button(`Take back round ${rounds.length}`, takeBack, { class: "quiet" }),
      ),
      h("h2", {}, "Standings"),
      table,
      h("div", { class: "no-print" }, controls(button("Start another", beginAnother))),
    );
  }

  async function takeBack() {
    const question = `Take back round ${tournament.rounds.length}, and any scores typed for it?`;
    if (await askWhich(question, ["Take it back"], "Keep it")) {
      change({ ...tournament, rounds: tournament.rounds.slice(0, -1) });
    }
  }

  root.classList.add("prints-alone");
  root.replaceChildren(stage, list);
}

/** For each round, those that have no result. @param {Tournament} tournament */
const openTables = ({ rounds }) =>
  rounds.map(({ games }) => games.flatMap((game) => (settledOutcome(game) ? [] : `${game.table}`)));

/** @param {Tournament} tournament */
function wordsOnCertificates(tournament) {
  const open = openTables(tournament).flat().length;
  const words = "There is one for everybody who has played.";
  return open
    ? `${words} The places may change: no result is in for ${many(open, "game")}.`
    : words;
}
