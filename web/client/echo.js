// Decides what of a typed line may be shown and remembered.
//
// Players type ahead, so whether a line was a password is known only once the prompt that it answers
// has come. Until then it is neither shown nor stored.

const MASK = "••••••";

/** @typedef {{text: string, secret: boolean}} Prompt */

export class Echo {
  /** @type {Prompt | null} The prompt that no line has answered yet. */
  #prompt = null;
  /** @type {(string | null)[]} */
  #ahead = [];
  #show;

  /** @param {(prompt: string, shown: string, isWhole: boolean) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** Whether a character is in the world. Before that, a line's later words may be a password. */
  playing = false;

  /** False too if a line that was typed ahead has answered the secret prompt. */
  get awaitsSecret() {
    return !!this.#prompt?.secret;
  }

  /** @param {string | null} line Null for one that is not to be shown, but will use up a prompt. */
  typed(line) {
    this.#ahead.push(line);
    this.#match();
  }

  /** @param {Prompt} prompt */
  prompted(prompt) {
    this.#prompt = prompt;
    this.#match();
  }

  reset() {
    this.#prompt = null;
    this.#ahead = [];
  }

  #match() {
    const prompt = this.#prompt;
    const line = prompt ? this.#ahead.shift() : undefined;
    if (!prompt || line === undefined) return;
    this.#prompt = null;
    if (line === null) return;
    const shown = prompt.secret ? MASK : this.#masked(line);
    this.#show(prompt.text, shown, shown === line);
  }

  /** @param {string} line */
  #masked(line) {
    const login = /^(\s*\/?(?:connect|create)\s+\S+\s+)\S/i.exec(line);
    const open = login ?? (this.playing ? null : /^(\s*(?!connect\s|create\s)\S+\s+)\S/i.exec(line));
    return open ? open[1] + MASK : line;
  }
}
