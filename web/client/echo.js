// Decides what of a typed line may be shown and remembered.
//
// Players type ahead, so whether a line was a password is known only once the prompt that it answers
// has come. Until then it is neither shown nor stored.
import { CLICK_MARKS } from "./clicks.js";

const MASK = "••••••";

/** The command, and the slips after which the server asks for the old password. */
const PASSWORD_COMMAND = /(?:^|;)\s*\/?\s*(?:password|passw|passwo|passwor|passwd|pasword|passwrod)(?:\s|$)/i;
const WORDS = /^(?<start>\s*\/?\s*(?<verb>[^\s/]+)\s+)(?<rest>(?<name>\S+\s*)(?<last>.*))$/;
const SHORTEST_PASSWORD = 6;

/**
 * Whether so many letters added, dropped, changed or swapped make one word of the other.
 * @param {string} a
 * @param {string} b
 * @param {number} mistakes
 * @returns {boolean}
 */
function isNear(a, b, mistakes) {
  if (!a || !b) return a.length + b.length <= mistakes;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), mistakes);
  const skips = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return mistakes > 0 && skips.some(([i, j]) => isNear(a.slice(i), b.slice(j), mistakes - 1));
}

/**
 * The start of a line that may hold a password after it, or else null. Hiding too much costs little.
 * @param {string} line
 */
function beforePassword(line) {
  for (const { index } of line.matchAll(/^|(?<=;)/g)) {
    const start = beforePasswordInCommand(line.slice(index));
    if (start) return line.slice(0, index) + start;
  }
  return null;
}

/** @param {string} line */
function beforePasswordInCommand(line) {
  const { start, verb, rest, name, last } = WORDS.exec(line)?.groups ?? {};
  if (!start) return null;
  const word = verb.toLowerCase();
  const resembles = (/** @type {string} */ wanted, shortest = 3, mistakes = 1) =>
    (word.length >= shortest && wanted.startsWith(word)) || isNear(word, wanted, mistakes);
  const isChange = resembles("password", 2, 2) || ["pw", "pwd"].includes(word);
  if (PASSWORD_COMMAND.test(start) || (isChange && rest.length >= SHORTEST_PASSWORD)) return start;
  const isLogin = resembles("connect", 2) || resembles("create", 2) || resembles("login");
  return isLogin && last.length >= (["connect", "create"].includes(word) ? 1 : SHORTEST_PASSWORD) ? start + name : null;
}

/** @typedef {{text: string, secret: boolean}} Prompt */

export class Echo {
  /** @type {Prompt | null} The prompt that no line has answered yet. */
  #prompt = null;
  /** @type {(string | null)[]} */
  #ahead = [];
  /** The last prompt asked for a password, or the last line led to one. */
  #wasSecret = false;
  /** The last line held a password. If that was refused, the next may be another try. */
  #wasMasked = false;
  #show;

  /** @param {(prompt: string, shown: string, isWhole: boolean) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** Whether a character is in the world. Before that, a line's later words may be a password. */
  playing = false;
  /** Whether the server is asking for a name. */
  isAtDoor = true;

  /** Whether the player knows, or may guess, that a password comes next. */
  get awaitsSecret() {
    return this.#wasSecret || (this.playing && this.#ahead.some((line) => PASSWORD_COMMAND.test(line ?? "")));
  }

  /** @param {string | null} line Null for one that is not to be shown, but will use up a prompt. */
  typed(line) {
    this.#ahead.push(line);
    this.#match();
  }

  /** @param {Prompt} prompt */
  prompted(prompt) {
    this.#prompt = prompt;
    this.#wasSecret = prompt.secret;
    this.#match();
  }

  /** @param {string} text What the prompt now says. */
  revised(text) {
    if (this.#prompt) this.#prompt = { ...this.#prompt, text };
  }

  /**
   * Puts null for each of these unanswered lines that may hold a password.
   * @param {(string | null)[]} lines
   */
  conceal(lines) {
    let isSecret = this.awaitsSecret;
    return lines.map((line) => {
      isSecret ||= line === null || PASSWORD_COMMAND.test(line) || beforePassword(line) !== null;
      return isSecret ? null : line;
    });
  }

  reset() {
    this.#prompt = null;
    this.#ahead = [];
    this.#wasMasked ||= this.#wasSecret;
    this.#wasSecret = false;
  }

  #match() {
    const prompt = this.#prompt;
    const line = prompt ? this.#ahead.shift() : undefined;
    if (!prompt || line === undefined) return;
    this.#prompt = null;
    this.#wasSecret ||= this.playing && PASSWORD_COMMAND.test(line ?? "");
    if (line === null) return;
    const shown = prompt.secret ? MASK : this.#masked(line);
    this.#wasMasked = shown !== line;
    this.#show(prompt.text, shown, shown === line);
  }

  /**
   * @param {string} line
   * @returns {string}
   */
  #masked(line) {
    const [marks] = CLICK_MARKS.exec(line) ?? [];
    if (marks) return marks + this.#masked(line.slice(marks.length));
    const start = beforePassword(line);
    if (start) return start + MASK;
    if (this.playing) return line;
    if (this.#wasMasked && this.isAtDoor && line.trim()) return MASK;
    const open = /^(\s*(?!connect\s|create\s)\S+\s+)\S/i.exec(line);
    return open ? open[1] + MASK : line;
  }
}
