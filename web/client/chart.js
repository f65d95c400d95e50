// The map and the exits' buttons, and walking to a room on the map.
import { Atlas, isShut } from "./atlas.js";
import { chip, makeSvg } from "./dom.js";

/** @typedef {import("./atlas.js").Room} Room */

/**
 * @typedef {object} Walker
 * @property {(from: number, direction: string) => void} step
 * @property {(note: string) => void} refuse
 */

const BLIND_WAYS = ["n", "e", "s", "w", "u", "d"];
const REACH = { x: 3, y: 2 };
const STEP = 40;
/** @type {Map<string, [string, number?, number?]>} */
const DIRECTIONS = new Map([
  ["n", ["north", 0, -1]],
  ["ne", ["northeast", 1, -1]],
  ["e", ["east", 1, 0]],
  ["se", ["southeast", 1, 1]],
  ["s", ["south", 0, 1]],
  ["sw", ["southwest", -1, 1]],
  ["w", ["west", -1, 0]],
  ["nw", ["northwest", -1, -1]],
  ["u", ["up"]],
  ["d", ["down"]],
]);

/** @param {string} direction */
const inFull = (direction) => DIRECTIONS.get(direction)?.[0] ?? direction;

/**
 * A shut door offers its verbs, and any other way is taken.
 * @param {Room} room
 * @param {string} direction
 * @returns {Record<string, string>}
 */
const wayOut = (room, direction) => ({
  command: `go ${inFull(direction)}`,
  ...(isShut(room, direction) && { door: inFull(direction) }),
});

/**
 * On the map, a walk deals with the door.
 * @param {Room} room
 * @param {string} direction
 */
const wayOnMap = (room, direction) => (isShut(room, direction) ? { walk: room.exits[direction] } : wayOut(room, direction));

export class Chart {
  atlas = new Atlas();
  /** @type {Room | null} */
  #here = null;
  /** @type {number | null} Where a walk leads. The server has yet to answer its latest step. */
  #goal = null;
  /** Where that step leads, which may turn out to be dark. */
  #next = 0;
  #picture;
  #exits;
  #walker;

  /**
   * @param {Element} picture An SVG whose origin is its centre.
   * @param {HTMLElement} exits
   * @param {Walker} walker
   */
  constructor(picture, exits, walker) {
    this.#picture = picture;
    this.#exits = exits;
    this.#walker = walker;
  }

  clear() {
    this.atlas.clear();
    this.halt();
    this.#here = null;
    this.#picture.replaceChildren();
    this.#exits.replaceChildren();
  }

  /** @param {string} owner Whose map it is. */
  open(owner) {
    this.atlas.open(owner);
    if (this.#here) this.#draw(this.#here);
  }

  /** @param {Room} room */
  visit(room) {
    this.#here = room;
    if (room.num > 0) this.atlas.add(room);
    this.#draw(room);
    this.#showExits(room);
  }

  /** @param {number} num */
  walkTo(num) {
    const isWalking = this.#goal !== null;
    this.#goal = num;
    if (!isWalking) this.#step();
  }

  /** @param {{arrived: boolean}} answer */
  stepped({ arrived }) {
    if (arrived && this.#next !== this.#goal) this.#step();
    else this.halt();
  }

  halt() {
    this.#goal = null;
  }

  #step() {
    const from = this.#here?.num ?? 0;
    if (this.#goal === null || this.#goal === from) return this.halt();
    const way = this.atlas.firstStep(from, this.#goal);
    this.#next = this.#here?.exits[way] ?? 0;
    if (way) return this.#walker.step(from, inFull(way));
    this.halt();
    this.#walker.refuse(from > 0 ? "The map knows no way there." : "You cannot walk by the map while you cannot see where you are.");
  }

  /** @param {Room} room */
  #showExits(room) {
    const hadFocus = this.#exits.contains(document.activeElement);
    const buttons = (room.num > 0 ? Object.keys(room.exits) : BLIND_WAYS).map((direction) => {
      const button = chip(inFull(direction) + (room.num > 0 ? "" : "?"), wayOut(room, direction));
      if (isShut(room, direction)) button.textContent += " (shut)";
      button.classList.toggle("unready", room.num < 1 || isShut(room, direction));
      return button;
    });
    this.#exits.replaceChildren(...buttons);
    if (hadFocus) buttons[0]?.focus();
  }

  /**
   * Worlds need not fit a grid, so rooms are laid out afresh from the player outwards, and the nearer
   * of two that want one square gets it.
   * @param {Room} here
   */
  #draw(here) {
    if (here.num < 1) return this.#picture.replaceChildren(makeSvg("text", { class: "lost" }, "?"));
    const places = new Map([[here.num, { x: 0, y: 0, click: {} }]]);
    const taken = new Set(["0,0"]);
    const [paths, doors] = [[""], [""]];
    for (const [num, { x, y }] of places) {
      const room = this.atlas.get(num);
      for (const [direction, to] of Object.entries(room?.exits ?? {})) {
        const [, dx, dy] = DIRECTIONS.get(direction) ?? [];
        if (dx === undefined || dy === undefined) continue;
        const next = { x: x + dx, y: y + dy, click: num === here.num ? wayOnMap(here, direction) : { walk: to } };
        const square = `${next.x},${next.y}`;
        if (!places.has(to) && !taken.has(square) && Math.abs(next.x) <= REACH.x && Math.abs(next.y) <= REACH.y) {
          places.set(to, next);
          taken.add(square);
        }
        const length = places.get(to)?.x === next.x && places.get(to)?.y === next.y ? STEP : STEP * 0.45;
        paths.push(`M${x * STEP} ${y * STEP}l${dx * length} ${dy * length}`);
        if (isShut(room, direction))
          doors.push(`M${(x + dx * 0.42) * STEP - dy * 7} ${(y + dy * 0.42) * STEP + dx * 7}l${dy * 14} ${dx * -14}`);
      }
    }
    this.#picture.replaceChildren(
      makeSvg("path", { class: "ways", d: paths.join("") }),
      makeSvg("path", { class: "doors", d: doors.join("") }),
      ...[...places].map(([num, place]) => this.#mark(this.atlas.get(num), place, num === here.num)),
      ...["u", "d"].filter((direction) => direction in here.exits).map((direction) => this.#stairs(here, direction)),
    );
  }

  /**
   * @param {Room | undefined} room
   * @param {{x: number, y: number, click: object}} place
   * @param {boolean} isHere
   */
  #mark(room, { x, y, click }, isHere) {
    const kind = isHere ? "here" : room ? "seen" : "unseen";
    const mark = makeSvg(
      "g",
      { class: `room ${kind}`, transform: `translate(${x * STEP} ${y * STEP})` },
      makeSvg("title", {}, room?.name ?? "Not visited"),
      makeSvg("circle", { class: "halo", r: 18 }),
      makeSvg("rect", { x: -10, y: -10, width: 20, height: 20, rx: 6 }),
    );
    const stairs = (room?.exits.u ? "M-4 -2l4 -4l4 4" : "") + (room?.exits.d ? "M-4 2l4 4l4 -4" : "");
    if (stairs) mark.append(makeSvg("path", { d: stairs }));
    Object.assign(mark.dataset, click);
    return mark;
  }

  /**
   * A button in a corner of the map.
   * @param {Room} here
   * @param {string} direction
   */
  #stairs(here, direction) {
    const sign = direction === "u" ? -1 : 1;
    const mark = makeSvg(
      "g",
      { class: `stairs${isShut(here, direction) ? " shut" : ""}`, transform: `translate(118 ${88 * sign})` },
      makeSvg("title", {}, inFull(direction)),
      makeSvg("circle", { r: 19 }),
      makeSvg("path", { d: `M-8 ${-4 * sign}l8 ${8 * sign}l8 ${-8 * sign}` }),
    );
    Object.assign(mark.dataset, wayOnMap(here, direction));
    return mark;
  }
}
