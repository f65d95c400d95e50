// The map, drawn from the rooms that the player has seen.
import { make, makeSvg } from "./dom.js";
import { recall, remember } from "./saved.js";

/** @typedef {{num: number, name: string, area: string, exits: Record<string, number>}} Room */

const MAX_ROOMS = 2000;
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

export class Chart {
  /** @type {Map<number, Room>} The one seen last is last. */
  #rooms = new Map(recall("rooms") ?? []);
  #picture;
  #exits;

  /**
   * @param {Element} picture An SVG whose origin is its centre.
   * @param {HTMLElement} exits
   */
  constructor(picture, exits) {
    this.#picture = picture;
    this.#exits = exits;
    addEventListener("pagehide", () => remember("rooms", [...this.#rooms]));
  }

  clear() {
    this.#rooms.clear();
    this.#picture.replaceChildren();
    this.#exits.replaceChildren();
  }

  /** @param {Room} room */
  visit(room) {
    this.#rooms.delete(room.num);
    this.#rooms.set(room.num, room);
    if (this.#rooms.size > MAX_ROOMS) this.#rooms.delete(this.#rooms.keys().next().value ?? 0);
    this.#draw(room);
    this.#showExits(Object.keys(room.exits).map(inFull));
  }

  /** @param {string[]} names */
  #showExits(names) {
    const hadFocus = this.#exits.contains(document.activeElement);
    const buttons = names.map((name) => {
      const button = make("button", "chip", name);
      button.dataset.command = `go ${name}`;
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
    const places = new Map([[here.num, { x: 0, y: 0, command: "" }]]);
    const taken = new Set(["0,0"]);
    const paths = [];
    for (const [num, { x, y }] of places) {
      for (const [direction, to] of Object.entries(this.#rooms.get(num)?.exits ?? {})) {
        const [name, dx, dy] = DIRECTIONS.get(direction) ?? [];
        if (dx === undefined || dy === undefined) continue;
        const next = { x: x + dx, y: y + dy, command: num === here.num ? `go ${name}` : "" };
        const square = `${next.x},${next.y}`;
        if (!places.has(to) && !taken.has(square) && Math.abs(next.x) <= REACH.x && Math.abs(next.y) <= REACH.y) {
          places.set(to, next);
          taken.add(square);
        }
        const length = places.get(to)?.x === next.x && places.get(to)?.y === next.y ? STEP : STEP * 0.45;
        paths.push(`M${x * STEP} ${y * STEP}l${dx * length} ${dy * length}`);
      }
    }
    const marks = [...places].map(([num, place]) => this.#mark(this.#rooms.get(num), place, here));
    this.#picture.replaceChildren(makeSvg("path", { class: "ways", d: paths.join("") }), ...marks);
  }

  /**
   * @param {Room | undefined} room
   * @param {{x: number, y: number, command: string}} place
   * @param {Room} here
   */
  #mark(room, { x, y, command }, here) {
    const kind = room === here ? "here" : room ? "seen" : "unseen";
    const mark = makeSvg(
      "g",
      { class: `room ${kind}`, transform: `translate(${x * STEP} ${y * STEP})` },
      makeSvg("title", {}, room?.name ?? "Not visited"),
      makeSvg("circle", { class: "halo", r: 18 }),
      makeSvg("rect", { x: -10, y: -10, width: 20, height: 20, rx: 6 }),
    );
    const stairs = (room?.exits.u ? "M-4 -2l4 -4l4 4" : "") + (room?.exits.d ? "M-4 2l4 4l4 -4" : "");
    if (stairs) mark.append(makeSvg("path", { d: stairs }));
    if (command) mark.dataset.command = command;
    return mark;
  }
}
