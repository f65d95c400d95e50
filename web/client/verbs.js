// The menu that a click on a thing opens. The server says which things are near, and what their verbs are.
import { chip, clamp, make } from "./dom.js";

/** @typedef {{name: string, reference: string}} Thing */
/** @typedef {{label: string, line: string, blank?: string, choices?: Thing[]}} Verb */
/** @typedef {"characters" | "items" | "carried"} Place */

/**
 * @typedef {object} Listener
 * @property {(name: string, data: unknown) => void} ask
 * @property {(line: string) => void} submit
 * @property {(line: string, blank: string) => void} draft For a line that the player must finish.
 */

const GAP = 14;
const MAX_NAMES = 200;
/** @type {Record<Place, string>} */
const HEADINGS = { characters: "Who is here", items: "Lying here", carried: "You carry" };

export class VerbMenu {
  /** @type {Map<string, string>} By reference. */
  #names = new Map();
  /** @type {{words: string, extra: Verb[], otherwise: string} | null} */
  #asked = null;
  /** @type {{title: string, places: Place[], pick: (thing: Thing) => void, first: HTMLElement[]} | null} */
  #listing = null;
  #point = { x: 0, y: 0 };
  #node;
  #listener;

  /**
   * @param {HTMLElement} node A popover.
   * @param {Listener} listener
   */
  constructor(node, listener) {
    this.#node = node;
    this.#listener = listener;
    addEventListener("resize", () => this.#place());
    node.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      const buttons = [...node.querySelectorAll("button")];
      buttons.at((buttons.findIndex((each) => each === event.target) + step) % buttons.length)?.focus();
      event.preventDefault();
    });
  }

  /** @param {{x: number, y: number}} point Where the next menu opens. */
  aim(point) {
    this.#point = point;
  }

  close() {
    this.#asked = this.#listing = null;
    if (this.#node.matches(":popover-open")) this.#node.hidePopover();
    this.#node.replaceChildren();
    this.#node.ariaLabel = null;
  }

  clear() {
    this.close();
    this.#names.clear();
  }

  /** @param {string} line Returns it with the words that a player would type in place of references. */
  readable(line) {
    return line.replace(/#x[\da-f]+/g, (reference) => this.#names.get(reference)?.replace(/^(an?|the|some) | \(.*\)$/gi, "") ?? reference);
  }

  /**
   * @param {string} words A reference, or a name.
   * @param {string} otherwise The line to send if there is nothing to choose from.
   * @param {Verb[]} [extra]
   */
  askVerbs(words, otherwise, extra = []) {
    this.close();
    this.#asked = { words, otherwise, extra };
    this.#listener.ask("Input.Verbs", words);
  }

  /** @param {Thing} thing */
  askAbout(thing) {
    this.#learn(thing);
    this.askVerbs(thing.reference, `look ${thing.reference}`);
  }

  askNear() {
    this.#askThings("Here", ["characters", "items", "carried"], (thing) => this.askAbout(thing));
  }

  /**
   * @param {string} title
   * @param {Place[]} places
   * @param {string} command It is sent with the thing that the player picks.
   * @param {boolean} allowsSelf
   */
  askTarget(title, places, command, allowsSelf) {
    const first = allowsSelf ? [this.#entry("yourself", () => this.#send(command))] : [];
    this.#askThings(title, places, (thing) => this.#send(`${command} ${thing.reference}`, thing), first);
  }

  /** @param {{words: string, name?: string, reference?: string, within?: Thing, verbs?: Verb[]}} answer */
  showVerbs({ words, name = "", reference = "", within, verbs = [] }) {
    if (this.#asked?.words !== words) return;
    const { otherwise, extra } = this.#asked;
    if (reference) this.#learn({ name, reference });
    if (within) this.#learn(within);
    if (!verbs.some(({ line }) => line !== `look ${reference}`)) return this.#send(otherwise);
    const ordered = [...extra, ...verbs.filter(({ blank }) => !blank), ...verbs.filter(({ blank }) => blank)];
    this.#show(name, ordered.map((verb) => this.#entry(labelOf(verb), () => this.#choose(verb))));
  }

  /** @param {Record<Place, Thing[]>} near */
  showThings(near) {
    if (!this.#listing) return;
    const { title, places, pick, first } = this.#listing;
    /** @type {HTMLElement[]} */
    const rows = places
      .filter((place) => near[place].length)
      .flatMap((place) => [
        make("h3", "", HEADINGS[place]),
        ...near[place].map((thing) => this.#entry(thing.name, () => pick(thing))),
      ]);
    rows.unshift(...first);
    this.#show(title, rows.length ? rows : [make("p", "", "Nothing that you can see.")]);
  }

  /**
   * @param {string} title
   * @param {Place[]} places
   * @param {(thing: Thing) => void} pick
   * @param {HTMLElement[]} [first]
   */
  #askThings(title, places, pick, first = []) {
    this.close();
    this.#listing = { title, places, pick, first };
    this.#listener.ask("Input.Things", null);
  }

  /** @param {Thing} thing */
  #learn({ name, reference }) {
    this.#names.delete(reference);
    this.#names.set(reference, name);
    if (this.#names.size > MAX_NAMES) this.#names.delete(this.#names.keys().next().value ?? "");
  }

  /**
   * @param {string} line
   * @param {Thing} [thing]
   */
  #send(line, thing) {
    if (thing) this.#learn(thing);
    this.close();
    this.#listener.submit(line);
  }

  /** @param {Verb} verb */
  #choose({ line, blank, choices }) {
    if (!blank) return this.#send(line);
    if (!choices) {
      this.close();
      return this.#listener.draft(line, blank);
    }
    const entries = choices.map((thing) => this.#entry(thing.name, () => this.#send(line.replace(blank, thing.reference), thing)));
    this.#show(this.readable(line.replace(blank, "…")), entries);
  }

  /**
   * @param {string} label
   * @param {() => void} action
   */
  #entry(label, action) {
    const button = chip(label);
    button.addEventListener("click", action);
    return button;
  }

  /**
   * @param {string} title
   * @param {HTMLElement[]} rows
   */
  #show(title, rows) {
    this.#asked = this.#listing = null;
    this.#node.ariaLabel = title;
    this.#node.replaceChildren(make("h2", "", title), ...rows);
    if (!this.#node.matches(":popover-open")) this.#node.showPopover();
    this.#place();
    this.#node.querySelector("button")?.focus({ preventScroll: true });
  }

  /** Clear of the pointer where there is room, so that a double tap picks nothing. */
  #place() {
    const { offsetWidth, offsetHeight, style } = this.#node;
    const { x, y } = this.#point;
    const top = y + GAP + offsetHeight <= innerHeight ? y + GAP : y - GAP - offsetHeight;
    style.left = `${clamp(x - GAP, 4, innerWidth - offsetWidth - 4)}px`;
    style.top = `${clamp(top, 4, innerHeight - offsetHeight - 4)}px`;
  }
}

/** @param {Verb} verb */
function labelOf({ label, blank }) {
  if (!blank) return label;
  return label.includes(blank) ? label.replace(blank, "…") : `${label}…`;
}
