// What the kits say of the player's state: the opponent, the group, effects and abilities.
import { byId, chip, make } from "./dom.js";
import { Gauge } from "./vitals.js";

/** @typedef {{name?: string, health?: number, actions?: {label: string, command: string}[]}} Opponent */

/**
 * @typedef {object} Ability
 * @property {string} name
 * @property {string} command
 * @property {string} target
 * @property {string} cost
 * @property {number} remaining
 * @property {boolean} ready
 * @property {string} [reason]
 */

/** @type {Record<string, string | undefined>} Where to pick each kind of target from. */
const PLACES = { enemy: "characters", ally: "characters", carried: "carried", item: "items carried", lock: "items carried" };
/** Only the player can say what these are aimed at. */
const TYPED_TARGETS = ["distant", "words"];

/** @param {number} seconds */
const brief = (seconds) => (seconds < 100 ? `${seconds}s` : seconds < 6000 ? `${Math.ceil(seconds / 60)}m` : `${Math.ceil(seconds / 3600)}h`);

/** @param {number} seconds */
function countdown(seconds) {
  const node = make("small", "countdown", brief(seconds));
  node.dataset.until = `${performance.now() + seconds * 1000}`;
  return node;
}

export class Status {
  #foe = new Gauge("foe");
  #isFighting = false;
  #hasGroup = false;
  /** @type {Ability[]} */
  #abilities = [];

  constructor() {
    byId("vitals").append(this.#foe.node);
    setInterval(() => this.#tick(), 500);
  }

  clear() {
    this.showOpponent({});
    this.showGroup({});
    this.showEffects({});
    this.showAbilities({});
  }

  /** @param {Opponent} opponent */
  showOpponent({ name = "", health, actions = [] }) {
    this.#foe.show(name, health, 100, `${health}%`);
    // Buttons that stay as they are keep a press that has begun.
    if (this.#isFighting !== !!name) byId("tactics").replaceChildren(...actions.map(({ label, command }) => chip(label, { command })));
    this.#isFighting = !!name;
    this.#aim();
  }

  /** @param {{members?: {name: string, hp?: number, maxhp?: number}[]}} group */
  showGroup({ members = [] }) {
    const others = members.filter(({ name }) => name !== byId("character").textContent);
    const gauges = others.map(({ name, hp = 1, maxhp = hp }) => new Gauge("ally").show(name, hp, maxhp).node);
    byId("group").replaceChildren(...gauges);
    this.#hasGroup = others.length > 0;
    this.#aim();
  }

  /** @param {{effects?: {name: string, remaining?: number}[]}} data */
  showEffects({ effects = [] }) {
    byId("effects").replaceChildren(...effects.map(({ name, remaining }) => make("li", "", name, remaining ? countdown(remaining) : "")));
  }

  /** @param {{abilities?: Ability[]}} data */
  showAbilities({ abilities = [] }) {
    const bar = byId("abilities");
    while (bar.children.length > abilities.length) bar.lastChild?.remove();
    while (bar.children.length < abilities.length) bar.append(chip(""));
    this.#abilities = abilities;
    for (const [i, { name, cost, remaining, ready, reason }] of abilities.entries()) {
      const button = /** @type {HTMLElement} */ (bar.children[i]);
      button.replaceChildren(name, remaining ? countdown(remaining) : "");
      button.title = (!remaining && reason) || cost;
      // It can still be pressed, and the server then says why not.
      button.classList.toggle("unready", !ready && !remaining);
    }
    this.#aim();
  }

  /** A button asks for its target, unless the server's own choice is the only likely one. */
  #aim() {
    for (const [i, { name, command, target }] of this.#abilities.entries()) {
      const { dataset } = /** @type {HTMLElement} */ (byId("abilities").children[i]);
      const isPlain = (target === "enemy" && this.#isFighting) || (target === "ally" && !this.#hasGroup);
      Object.assign(dataset, { command, name, places: isPlain ? "" : (PLACES[target] ?? "") });
      dataset.blank = TYPED_TARGETS.includes(target) ? "TARGET" : "";
      dataset.self = target === "ally" ? "yes" : "";
    }
  }

  #tick() {
    for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#effects .countdown, #abilities .countdown"))) {
      const left = Math.ceil((Number(node.dataset.until) - performance.now()) / 1000);
      if (left > 0) node.textContent = brief(left);
      else node.remove();
    }
  }
}
