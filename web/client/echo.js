// Decides what of a typed line may be shown and remembered.
//
// Players type ahead, so whether a line was a password is known only once the prompt that it answers
// has come. Until then it is neither shown nor stored.

const MASK = "••••••";

/** The command, and the slips that the server takes for it. */
const PASSWORD_COMMAND = /^(\s*\/?\s*(?:password|passw|passwo|passwor|passwd|pasword|passwrod))(?:\s+(\S)|\s*$)/i;
const LOGIN = /^(\s*\/?\s*(?:connect|create|conn|conne|connec|conect|connnect|conenct|login|logon)\s+\S+\s+)\S/i;
/** The server leaves this one to the world, where it may mean something else. */
const PASS = /^(\s*\/?\s*pass\s+)\S{6,}\s*$/i;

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
      isSecret ||= line === null || [PASSWORD_COMMAND, LOGIN, PASS].some((pattern) => pattern.test(line));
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

  /** @param {string} line */
  #masked(line) {
    const login = LOGIN.exec(line) ?? PASS.exec(line);
    if (login) return login[1] + MASK;
    const change = PASSWORD_COMMAND.exec(line);
    if (change?.[2]) return `${change[1]} ${MASK}`;
    if (this.playing) return line;
    if (this.#wasMasked && this.isAtDoor && line.trim()) return MASK;
    const open = /^(\s*(?!connect\s|create\s)\S+\s+)\S/i.exec(line);
    return open ? open[1] + MASK : line;
  }
}
