// The rooms that a character has seen. They are kept in localStorage, so that a new tab has them too.
import { recall, remember } from "./saved.js";

/**
 * @typedef {object} Room
 * @property {number} num Below 1 for a place that the player cannot make out.
 * @property {string} name
 * @property {string} [area]
 * @property {Record<string, number>} exits
 * @property {Record<string, string>} [doors]
 */

const MAX_ROOMS = 2000;
const SAVE_MS = 1000;

/**
 * @param {Room | null | undefined} room
 * @param {string} direction
 */
export const isShut = (room, direction) => ["closed", "locked"].includes(room?.doors?.[direction] ?? "");

/**
 * A browser may refuse storage; play goes on without it.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export class Atlas {
  /** @type {Map<number, Room>} The one seen last is last. */
  #rooms = new Map();
  /** @type {Record<string, string>} What was stored before this tab logged in. */
  #earlier = {};
  #key = "";
  #isSaveDue = false;

  constructor() {
    addEventListener("pagehide", () => this.#save());
    // Opened at once, so that it is erased even if the login turns out to have ended.
    if (recall("map")) this.open(recall("map"));
  }

  /** A login here ends that of another tab, which then erases the map. So it is read beforehand. */
  expectLogin() {
    this.#earlier = withStorage((storage) => ({ ...storage })) ?? {};
  }

  /** @param {string} owner */
  open(owner) {
    const key = `map of ${owner}`;
    if (key === this.#key) return;
    this.#key = key;
    remember("map", owner);
    const stored = withStorage((storage) => new Map(JSON.parse(storage.getItem(key) ?? this.#earlier[key] ?? "[]")));
    this.#rooms = new Map([...(stored ?? []), ...this.#rooms]);
    this.#earlier = {};
    this.#saveSoon();
  }

  clear() {
    withStorage((storage) => storage.removeItem(this.#key));
    this.#key = "";
    this.#rooms.clear();
  }

  /** @param {number} num */
  get(num) {
    return this.#rooms.get(num);
  }

  /** @param {Room} room */
  add({ num, name, exits, doors }) {
    this.#rooms.delete(num);
    this.#rooms.set(num, { num, name, exits, doors });
    for (const [direction, state] of Object.entries(doors ?? {})) {
      const beyond = this.get(exits[direction]);
      const waysBack = Object.keys(beyond?.exits ?? {}).filter((way) => beyond?.exits[way] === num);
      if (beyond?.doors?.[waysBack[0]] && waysBack.length === 1) beyond.doors[waysBack[0]] = state;
    }
    while (this.#rooms.size > MAX_ROOMS) this.#rooms.delete(this.#rooms.keys().next().value ?? 0);
    this.#saveSoon();
  }

  /**
   * Of the shortest way by the exits seen. It has closed doors only if it must, and locked ones as a last resort.
   * @param {number} from
   * @param {number} goal
   */
  firstStep(from, goal) {
    for (const avoided of [["closed", "locked"], ["locked"], []]) {
      const firstSteps = new Map([[from, ""]]);
      for (const [num, first] of firstSteps) {
        if (num === goal) return first;
        const room = this.get(num);
        for (const [direction, to] of Object.entries(room?.exits ?? {}))
          if (!firstSteps.has(to) && !avoided.includes(room?.doors?.[direction] ?? "")) firstSteps.set(to, first || direction);
      }
    }
    return "";
  }

  #saveSoon() {
    if (!this.#isSaveDue) setTimeout(() => this.#save(), SAVE_MS);
    this.#isSaveDue = true;
  }

  #save() {
    this.#isSaveDue = false;
    if (this.#key) withStorage((storage) => storage.setItem(this.#key, JSON.stringify([...this.#rooms])));
  }
}
