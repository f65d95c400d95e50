// One floor of a region, to pan and zoom, on which one drags from a room to dig or link.
import { clamp, makeSvg } from "../client/dom.js";
import { addressOf, regionOf } from "./build.js";
import { COMPASS } from "./create.js";
import { el, fill } from "./ui.js";

/** @typedef {{direction: string, to: string, toName: string, portal: string, door?: "plain" | "locked"}} Exit */
/** @typedef {{kind: string, key: string, name: string, x: number, y: number, floor: number, characters: number, items: number, exits: Exit[]}} Room */
/** @typedef {{x: number, y: number}} Point */

const CELL = { x: 164, y: 108 };
const HALF = { x: 58, y: 28 };
const DRAG_PX = 6;
const ZOOM = { least: 0.15, readable: 0.7, most: 1.6 };
/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "north", ArrowDown: "south", ArrowLeft: "west", ArrowRight: "east", PageUp: "up", PageDown: "down" };

/** @param {Point} cell */
const centreOf = ({ x, y }) => ({ x: x * CELL.x, y: y * CELL.y });

/**
 * @template {HTMLElement} Placed
 * @param {Placed} element
 * @param {Point} point
 */
function at(element, { x, y }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}

/**
 * The point of the compass that is nearest to the way from one cell to another.
 * @param {Point} from
 * @param {Point} to
 */
function bearing(from, to) {
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return Object.keys(COMPASS)[(eighths + 8) % 8];
}

/**
 * Where an exit leaves a room's box, and which way it points.
 * @param {Point} cell
 * @param {string} direction
 */
function port(cell, direction) {
  const [dx, dy] = COMPASS[direction];
  return { x: centreOf(cell).x + dx * HALF.x, y: centreOf(cell).y + dy * HALF.y, dx, dy };
}

/** @param {string} direction */
const isCompass = (direction) => Object.hasOwn(COMPASS, direction);

export class Chart {
  /** @type {Map<string, Room>} */
  rooms = new Map();
  floor = 0;
  mayChange = false;
  /** The key of a room or a portal. */
  selected = "";
  /** @type {Map<string, HTMLElement>} */
  #boxes = new Map();
  #view = { x: 0, y: 0, scale: 1 };
  #lines = makeSvg("svg", { class: "lines", width: 1, height: 1 });
  #rope = makeSvg("path", { class: "rope" });
  #marks = el("div");
  #target = el("div", { className: "room target", hidden: true });
  #sheet = el("div", "sheet");
  #actions;
  element = el("div", { className: "chart", tabIndex: -1, role: "group", ariaLabel: "The map" });

  /** @param {{dig: (from: Room, direction: string) => unknown, link: (from: Room, direction: string, to: string) => unknown, clear: () => void}} actions */
  constructor(actions) {
    this.#actions = actions;
    fill(this.element, fill(this.#sheet, this.#lines, this.#marks, this.#target));
    this.element.onpointerdown = (event) => event.button === 0 && this.#startDrag(event);
    this.element.ondragstart = (event) => event.preventDefault();
    this.element.onkeydown = (event) => this.#takeKey(event);
    this.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && target.matches(".sheet :focus-visible")) this.#bringIntoView({ x: target.offsetLeft, y: target.offsetTop });
    });
    this.element.addEventListener("wheel", (event) => (event.preventDefault(), this.zoom(1.0015 ** -event.deltaY, this.#onScreen(event))), { passive: false });
    let width = 0;
    new ResizeObserver(() => {
      if (!this.element.clientWidth) return;
      if (width) this.#moveTo({ ...this.#view, x: this.#view.x + (this.element.clientWidth - width) / 2 });
      const room = this.rooms.get(this.selected);
      if (this.element.clientWidth < width && room?.floor === this.floor) this.reveal(room);
      width = this.element.clientWidth;
    }).observe(this.element);
  }

  /** @param {{x: number, y: number, scale: number}} view */
  #moveTo(view) {
    this.#view = view;
    this.#sheet.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
    this.element.style.backgroundPosition = `${view.x}px ${view.y}px`;
  }

  /** @param {MouseEvent} event */
  #onScreen({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  get #middle() {
    return { x: this.element.clientWidth / 2, y: this.element.clientHeight / 2 };
  }

  /**
   * @param {number} factor
   * @param {Point} [around]
   */
  zoom(factor, around = this.#middle) {
    const { x, y, scale } = this.#view;
    const ratio = clamp(scale * factor, ZOOM.least, ZOOM.most) / scale;
    this.#moveTo({ x: around.x - (around.x - x) * ratio, y: around.y - (around.y - y) * ratio, scale: scale * ratio });
  }

  /**
   * @param {Point} point
   * @param {number} [scale]
   */
  #centre(point, scale = this.#view.scale) {
    this.#moveTo({ x: this.#middle.x - point.x * scale, y: this.#middle.y - point.y * scale, scale });
  }

  /** @param {boolean} [isWhole] Even if the names are then too small to read. */
  fit(isWhole = false) {
    const cells = [...this.rooms.values()].filter(({ floor }) => floor === this.floor);
    if (!cells.length) return;
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    const [west, east, north, south] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const whole = Math.min((2 * this.#middle.x) / ((east - west + 1.6) * CELL.x), (2 * this.#middle.y) / ((south - north + 2) * CELL.y));
    this.#centre(centreOf({ x: (west + east) / 2, y: (north + south) / 2 }), clamp(whole, isWhole ? ZOOM.least : ZOOM.readable, 1));
  }

  /**
   * Pans no further than it must, unless the point is out of sight.
   * @param {Point} point
   */
  #bringIntoView(point) {
    const { x, y, scale } = this.#view;
    const seen = { x: x + point.x * scale, y: y + point.y * scale };
    const { clientWidth: width, clientHeight: height } = this.element;
    if (seen.x < -CELL.x || seen.y < -CELL.y || seen.x > width + CELL.x || seen.y > height + CELL.y) return this.#centre(point);
    const margin = { x: Math.min(CELL.x * scale, width / 2), y: Math.min(CELL.y * scale, height / 2) };
    this.#moveTo({ x: x + clamp(seen.x, margin.x, width - margin.x) - seen.x, y: y + clamp(seen.y, margin.y, height - margin.y) - seen.y, scale });
  }

  /** @param {Room} room */
  reveal(room) {
    this.#bringIntoView(centreOf(room));
  }

  /**
   * Takes a new plan. A room that was in view stays where it is, though its cell and floor may be numbered anew.
   * @param {Room[]} rooms
   */
  replace(rooms) {
    const fresh = new Map(rooms.map((room) => [room.key, room]));
    const kept = [this.rooms.get(this.selected), ...this.rooms.values()].find((room) => room?.floor === this.floor && fresh.has(room.key));
    const now = kept && fresh.get(kept.key);
    this.rooms = fresh;
    if (!kept || !now) return;
    const { x, y, scale } = this.#view;
    this.floor = now.floor;
    this.#moveTo({ x: x + (kept.x - now.x) * CELL.x * scale, y: y + (kept.y - now.y) * CELL.y * scale, scale });
  }

  draw() {
    const hadFocus = this.#marks.contains(document.activeElement);
    /** @type {Element[]} */
    const lines = [];
    /** @type {HTMLElement[]} */
    const marks = [];
    const drawn = new Set();
    this.#boxes.clear();
    for (const room of this.rooms.values()) {
      if (room.floor !== this.floor) continue;
      marks.push(this.#box(room));
      let stairs = 0;
      for (const exit of room.exits) {
        const other = this.rooms.get(exit.to);
        if (other?.floor !== this.floor || other === room) marks.push(this.#signpost(room, exit, isCompass(exit.direction) ? 0 : stairs++));
        else if (!drawn.has(exit)) drawn.add(this.#way(room, exit, other, drawn, lines, marks));
      }
    }
    fill(this.#lines, ...lines, this.#rope);
    fill(this.#marks, ...this.#openings(), ...marks);
    if (hadFocus) /** @type {HTMLElement | null} */ (this.#marks.querySelector("[aria-current]"))?.focus({ preventScroll: true });
  }

  /** @param {Room} room */
  #box(room) {
    const isSelected = room.key === this.selected;
    const dots = [room.characters > 0 && el("i", { className: "dot character", title: "Has characters" }), room.items > 0 && el("i", { className: "dot item", title: "Has items" })];
    const box = el(
      "a",
      { className: "room", href: addressOf(room), title: room.key, ariaLabel: room.name, ariaCurrent: isSelected ? "true" : null },
      el("span", "name", room.name),
      el("span", "dots", ...dots),
      el("span", "players"),
    );
    // One stop for the Tab key; the arrows go on from there.
    box.tabIndex = isSelected || (!this.#boxes.size && this.rooms.get(this.selected)?.floor !== this.floor) ? 0 : -1;
    box.dataset.room = room.key;
    this.#boxes.set(room.key, box);
    return at(box, centreOf(room));
  }

  /**
   * Draws an exit, with its way back if there is one, and returns that.
   * @param {Room} room
   * @param {Exit} exit
   * @param {Room} other
   * @param {Set<Exit | undefined>} drawn
   * @param {Element[]} lines
   * @param {HTMLElement[]} marks
   */
  #way(room, exit, other, drawn, lines, marks) {
    drawn.add(exit);
    const backs = other.exits.filter((each) => each.to === room.key && !drawn.has(each));
    const back = backs.find(({ portal }) => portal === exit.portal) ?? backs[0];
    const a = port(room, isCompass(exit.direction) ? exit.direction : bearing(room, other));
    const b = port(other, back && isCompass(back.direction) ? back.direction : bearing(other, room));
    const isStraight = exit.direction === bearing(room, other) && a.dx === -b.dx && a.dy === -b.dy;
    const bend = isStraight ? 0 : 44;
    const d = `M${a.x} ${a.y}C${a.x + a.dx * bend} ${a.y + a.dy * bend} ${b.x + b.dx * bend} ${b.y + b.dy * bend} ${b.x} ${b.y}`;
    const shown = back?.door && !exit.door ? back : exit;
    const href = addressOf({ kind: "portal", key: shown.portal });
    const isSelected = this.selected === exit.portal || this.selected === back?.portal;
    lines.push(makeSvg("a", { href, tabindex: -1, "aria-hidden": "true", class: `${isStraight ? "" : "bent"} ${isSelected ? "selected" : ""}` }, makeSvg("path", { d, class: "grip" }), makeSvg("path", { d })));
    const what = `${shown.door ? (shown.door === "locked" ? "Locked door" : "Door") : back ? "Exit" : "One-way exit"} ${exit.direction} from ${room.name}`;
    const mark = el("a", { className: `way ${shown.door ?? (back ? "" : "one-way")}`, href, title: what, ariaLabel: what, ariaCurrent: isSelected ? "true" : null, tabIndex: isSelected ? 0 : -1 });
    if (!back && !shown.door) mark.style.rotate = `${Math.atan2(b.y - a.y, b.x - a.x)}rad`;
    marks.push(at(mark, { x: (a.x + b.x) / 2 + (3 / 8) * bend * (a.dx + b.dx), y: (a.y + b.y) / 2 + (3 / 8) * bend * (a.dy + b.dy) }));
    return back;
  }

  /**
   * An exit that leaves this floor or this region.
   * @param {Room} room
   * @param {Exit} exit
   * @param {number} earlier How many stairs the room already shows.
   */
  #signpost(room, { direction, to, toName, door }, earlier) {
    const words = regionOf(to) === regionOf(room.key) ? (to === room.key ? "↺" : "") : regionOf(to);
    const label = direction === "up" ? "▲" : direction === "down" ? "▼" : isCompass(direction) ? words || "↕" : direction;
    const title = `${direction} to ${toName}${door ? ", through a door" : ""}`;
    const sign = el("a", { className: `sign ${door ?? ""}`, href: addressOf({ kind: "room", key: to }), title, ariaLabel: title, tabIndex: -1 }, label);
    if (!isCompass(direction)) return at(sign, { x: centreOf(room).x + HALF.x - 18 - 26 * earlier, y: centreOf(room).y + HALF.y });
    const { x, y, dx, dy } = port(room, direction);
    return at(sign, { x: x + dx * 22, y: y + dy * 14 });
  }

  /** A button for each way in which the selected room could be dug. */
  #openings() {
    const room = this.rooms.get(this.selected);
    if (room?.floor !== this.floor || !this.mayChange) return [];
    return ["north", "east", "south", "west"].flatMap((direction) => {
      if (room.exits.some((exit) => exit.direction === direction)) return [];
      const { x, y, dx, dy } = port(room, direction);
      const other = this.#roomAt({ x: room.x + dx, y: room.y + dy });
      const title = other ? `Link ${direction} to ${other.name}` : `Dig ${direction}`;
      const onclick = () => (other ? this.#actions.link(room, direction, other.key) : this.#actions.dig(room, direction));
      return at(el("button", { className: "opening", title, ariaLabel: title, onclick }, "+"), { x: x + dx * 22, y: y + dy * 22 });
    });
  }

  /** @param {Point} cell */
  #roomAt({ x, y }) {
    return [...this.rooms.values()].find((room) => room.x === x && room.y === y && room.floor === this.floor);
  }

  /** @param {import("./build.js").Player[]} players */
  showPlayers(players) {
    for (const [key, box] of this.#boxes) {
      const names = players.filter(({ room }) => room === key).map(({ name }) => name);
      const label = /** @type {HTMLElement} */ (box.lastElementChild);
      const text = names.length > 2 ? `${names[0]} +${names.length - 1}` : names.join(", ");
      if (label.textContent !== text) Object.assign(label, { textContent: text, title: names.join(", ") });
    }
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const room = this.rooms.get(/** @type {HTMLElement} */ (event.target).dataset.room ?? this.selected);
    const exit = room?.exits.find(({ direction }) => direction === ARROWS[event.key]);
    if (event.key === "+" || event.key === "-") this.zoom(event.key === "+" ? 1.25 : 0.8);
    else if (exit) location.hash = addressOf({ kind: "room", key: exit.to });
    if (ARROWS[event.key]) event.preventDefault();
  }

  /** @param {PointerEvent} down */
  #startDrag(down) {
    const pressed = /** @type {Element} */ (down.target);
    const from = this.mayChange ? this.rooms.get(/** @type {HTMLElement | null} */ (pressed.closest(".room"))?.dataset.room ?? "") : undefined;
    const start = this.#view;
    let isDragging = false;
    /** @type {(() => unknown) | null} */
    let finish = pressed === this.element ? this.#actions.clear : null;
    const drag = new AbortController();
    /** @param {PointerEvent} event */
    const move = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!isDragging && Math.hypot(dx, dy) < DRAG_PX) return;
      if (!isDragging) this.element.setPointerCapture(down.pointerId);
      isDragging = true;
      finish = from ? this.#stretch(from, this.#onScreen(event)) : null;
      if (!from) this.#moveTo({ ...start, x: start.x + dx, y: start.y + dy });
    };
    /** @param {PointerEvent} event */
    const end = ({ type }) => {
      drag.abort();
      this.#rope.removeAttribute("d");
      this.#target.hidden = true;
      if (type === "pointerup") finish?.();
    };
    addEventListener("pointermove", move, drag);
    addEventListener("pointerup", end, drag);
    addEventListener("pointercancel", end, drag);
  }

  /**
   * Shows what letting go here would do, and returns that.
   * @param {Room} from
   * @param {Point} pointer
   */
  #stretch(from, pointer) {
    const { x, y, scale } = this.#view;
    const exact = { x: (pointer.x - x) / scale / CELL.x, y: (pointer.y - y) / scale / CELL.y };
    const other = this.#roomAt({ x: Math.round(exact.x), y: Math.round(exact.y) });
    const direction = bearing(from, other ?? exact);
    const cell = other ?? { x: from.x + COMPASS[direction][0], y: from.y + COMPASS[direction][1] };
    const isTaken = from.exits.some((exit) => exit.direction === direction);
    this.#rope.setAttribute("d", `M${centreOf(from).x} ${centreOf(from).y}L${centreOf(exact).x} ${centreOf(exact).y}`);
    this.#target.hidden = other === from;
    at(this.#target, centreOf(cell)).textContent = other ? "Link" : isTaken ? `${direction} is taken` : `Dig ${direction}`;
    if (other === from || (isTaken && !other)) return null;
    return () => (other ? this.#actions.link(from, direction, other.key) : this.#actions.dig(from, direction));
  }
}
