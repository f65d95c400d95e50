// The command box: history, completion, and hiding a password as it is typed.
import { recall, remember } from "./saved.js";

const MAX_HISTORY = 200;
const MAX_WORDS = 300;

/**
 * @typedef {object} Listener
 * @property {(line: string) => boolean} submit Whether the line was taken.
 * @property {(prefix: string) => void} askCommands
 */

export class CommandBox {
  /** @type {string[]} */
  #history = recall("history") ?? [];
  #place = this.#history.length;
  #draft = "";
  /** @type {Set<string>} Names and directions lately seen, newest last. */
  #words = new Set();
  /** @type {string[]} The lines that Tab steps through. */
  #offers = [];
  #input;
  #listener;

  /**
   * @param {HTMLInputElement} input
   * @param {Listener} listener
   */
  constructor(input, listener) {
    this.#input = input;
    this.#listener = listener;
    input.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      if (listener.submit(input.value)) input.value = this.#draft = "";
      this.#place = this.#history.length;
    });
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("input", () => (this.#offers = []));
    input.addEventListener("paste", (event) => this.#paste(event));
  }

  get secret() {
    return this.#input.type === "password";
  }

  set secret(secret) {
    if (secret === this.secret) return;
    if (!secret) this.#input.value = "";
    this.#input.type = secret ? "password" : "text";
  }

  /**
   * Puts a line in the box, with the word that the player must replace selected.
   * @param {string} line
   * @param {string} blank
   */
  draft(line, blank) {
    this.#input.value = line;
    this.#input.focus();
    this.#input.setSelectionRange(line.indexOf(blank), line.indexOf(blank) + blank.length);
  }

  /** Forgets all that has been typed and seen. */
  clear() {
    this.#history = [];
    this.#offers = [];
    this.#place = 0;
    this.#words.clear();
    this.#input.value = this.#draft = "";
    this.secret = false;
  }

  /** @param {string} line */
  addToHistory(line) {
    if (!line.trim() || line === this.#history.at(-1)) return;
    this.#history = [...this.#history.slice(1 - MAX_HISTORY), line];
    this.#place = this.#history.length;
    remember("history", this.#history);
  }

  /** @param {string} text Its words become completions. */
  learn(text) {
    for (const [word] of text.matchAll(/\p{L}[\p{L}\p{M}'-]+/gu)) {
      this.#words.delete(word);
      this.#words.add(word);
      if (this.#words.size > MAX_WORDS) this.#words.delete(this.#words.values().next().value ?? "");
    }
  }

  /** @param {{prefix: string, commands: string[]}} answer */
  offerCommands({ prefix, commands }) {
    if (this.#input.value === prefix) this.#offer(commands.toSorted());
  }

  /** @param {string[]} lines */
  #offer(lines) {
    this.#offers = lines;
    if (lines.length) this.#input.value = lines[0];
  }

  /** Returns whether there was a word to complete. If not, Tab moves on as usual. */
  #complete() {
    const line = this.#input.value;
    const word = /\S*$/.exec(line)?.[0] ?? "";
    const at = this.#offers.indexOf(line);
    if (at >= 0) this.#input.value = this.#offers[(at + 1) % this.#offers.length];
    else if (!word) return false;
    else if (word === line) this.#listener.askCommands(word);
    else {
      const fitting = [...this.#words].filter((each) => each.toLowerCase().startsWith(word.toLowerCase()));
      this.#offer(fitting.reverse().map((each) => line.slice(0, -word.length) + each));
    }
    return true;
  }

  /**
   * A text box would join pasted lines into one. All but the last are sent, as in a terminal.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const input = this.#input;
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!pasted.includes("\n")) return;
    event.preventDefault();
    const text = input.value.slice(0, input.selectionStart ?? 0) + pasted + input.value.slice(input.selectionEnd ?? 0);
    const lines = text.split(/\r\n?|\n/);
    input.value = lines.pop() ?? "";
    for (const line of lines) if (!this.#listener.submit(line)) break;
  }

  /** @param {number} step */
  #browse(step) {
    if (this.#place === this.#history.length) this.#draft = this.#input.value;
    this.#place = Math.max(0, Math.min(this.#place + step, this.#history.length));
    this.#input.value = this.#history[this.#place] ?? this.#draft;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (this.secret || event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "ArrowUp") this.#browse(-1);
    else if (event.key === "ArrowDown") this.#browse(1);
    else if (event.key === "Escape") this.#input.value = "";
    else if (event.key !== "Tab" || !this.#complete()) return;
    event.preventDefault();
  }
}
