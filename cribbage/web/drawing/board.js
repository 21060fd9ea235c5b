// The pegboard for any target, as SVG. It is that of drawing/board.py, and a test compares the two.

import { PEGS } from "crib/data";

/** @typedef {[number, number]} Point */

const SHORTEST_STREET = 30;
const PITCH = 10;
const FIVES_GAP = 5;
const LANE = 12;
const MARGIN = 48;

/**
 * `data-holes` lists the first lane's holes from -1, where the back peg starts, to home.
 * @param {number} target @param {number} sides
 */
export function board(target, sides) {
  const length = streetLength(target);
  const streets = Math.ceil((target - 1) / length);
  const street = sides * LANE + 17;
  const [width, height] = [2 * MARGIN + along(length - 1), streets * street + 13];

  /** @param {number} hole @returns {Point} */
  function place(hole) {
    const [row, step] = [Math.floor((hole - 1) / length), (hole - 1) % length];
    return [MARGIN + along(row % 2 ? length - 1 - step : step), 17 + row * street];
  }

  const ahead = streets % 2 ? 1 : -1;
  const [lastX, homeY] = place(target - 1);
  const homeX = lastX + 22 * ahead;
  const played = upTo(target - 1).map((n) => place(n + 1));
  const holes = [[MARGIN - 30, 17], [MARGIN - 18, 17], ...played, [homeX, homeY]];
  const ends = upTo(streets).flatMap((row) => [place(row * length + 1), place((row + 1) * length)]);
  /** @type {Point[]} */
  const turns = [[MARGIN - 38, 17], ...ends.slice(1, -1), [homeX + 8 * ahead, homeY]];
  const dots = holes.map(([x, y]) => `M${x} ${y}h0`).join("");
  const numbers = holes.slice(2).map(([x, y], n) => {
    const isNumbered = (n + 1) % 5 === 0 || n + 1 === target;
    return isNumbered ? `<text x="${x}" y="${y + (sides - 1) * LANE + 17}">${n + 1}</text>` : "";
  });
  const lanes = upTo(sides).map(
    (side) =>
      `<g class="lane" transform="translate(0 ${side * LANE})">` +
      `<path d="${dots}" stroke="#4a2f15" stroke-width="4.2" stroke-linecap="round"/>` +
      `${peg(side, "back", holes[0])}${peg(side, "front", holes[1])}</g>`,
  );
  return (
    `<svg class="board" viewBox="0 0 ${width} ${height}" role="img"` +
    ` aria-label="A pegboard for a game to ${target}" data-holes="${JSON.stringify(holes)}">` +
    `<rect class="wood" x="1" y="1" width="${width - 2}" height="${height - 2}" rx="12"` +
    ' fill="#d3a368" stroke="#8a5f2e" stroke-width="2"/>' +
    `<path class="street" d="${track(turns, street)}"` +
    ` transform="translate(0 ${((sides - 1) * LANE) / 2})"` +
    ` fill="none" stroke="#ecd0a2" stroke-width="${sides * LANE + 1}"/>` +
    '<g font-family="Arial,Helvetica,sans-serif" font-size="10" text-anchor="middle"' +
    ` fill="#33200c">${numbers.join("")}</g>${lanes.join("")}</svg>`
  );
}

/** @param {number} side */
export function pegIcon(side) {
  const [shape, colour] = PEGS[side];
  return (
    '<svg class="peg-icon" viewBox="-7 -7 14 14" aria-hidden="true">' +
    `<path d="${shape}" fill="${colour}" stroke="#8d8677"/></svg>`
  );
}

/** @param {number} size */
const upTo = (size) => [...Array(size).keys()];

/** @param {number} target */
function streetLength(target) {
  const streets = Math.ceil((target - 1) / 60) + 1;
  return Math.max(5 * Math.ceil((target - 1) / streets / 5), SHORTEST_STREET);
}

/** @param {number} step */
const along = (step) => step * PITCH + Math.floor(step / 5) * FIVES_GAP;

/** A line through the ends of each street, bending round. @param {Point[]} ends @param {number} street */
function track([[startX, startY], ...ends], street) {
  const legs = ends.map(([x, y], number) => {
    const bend = `A${Math.floor(street / 6)} ${street / 2} 0 0 ${number % 4 === 1 ? 1 : 0}`;
    return number % 2 ? `${bend} ${x} ${y}` : `L${x} ${y}`;
  });
  return `M${startX} ${startY}${legs.join("")}`;
}

/** @param {number} side @param {string} which @param {number[]} at */
function peg(side, which, [x, y]) {
  const [shape, colour] = PEGS[side];
  return (
    `<path class="peg ${which}" d="${shape}" fill="${colour}" stroke="#26221c"` +
    ` style="transform:translate(${x}px,${y}px)"/>`
  );
}
