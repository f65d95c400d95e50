// The /play socket. It reconnects, resumes by token, and sees that each line is taken once
// and each message heard once. What it cannot make good, it reports.
import { outlastReload, recall, remember, saveIfHidden } from "./saved.js";

const RETRY_MS = [200, 500, 1000, 2000, 4000];
const ANSWER_MS = 15_000;
const MAX_LINES = 100;
/** The messages that the server counts, and can send again. */
const REPLAYED = ["Text", "Comm.Channel.Text"];

/** @typedef {string | null} Line Null for one that was forgotten, since it may have held a password. */

/**
 * @typedef {object} Listener
 * @property {(name: string, data: any) => void} message
 * @property {(bytes: Uint8Array) => void} packet
 * @property {(line: string, isRepeat: boolean) => void} sent
 * @property {(unsent: number) => void} loggedOut With the number of waiting lines that were dropped.
 * @property {(note: string) => void} lost
 * @property {(lines: Line[]) => Line[]} conceal
 * @property {() => void} opened
 * @property {() => boolean} isAtPassword
 * @property {() => void} dropped
 * @property {() => void} changed
 */

export class Link {
  /** The server has answered this socket's hello. */
  ready = false;
  /** @type {string | null} */
  token = recall("token");
  /** @type {Line[]} */
  waiting = [];
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Line[]} The last lines sent, of #count in all. */
  #sent = [];
  #count = 0;
  /** How many of them have had their prompt. */
  #answered = 0;
  /** @type {Line[]} Those that the server counted before this socket, but whose answers never came. */
  #unanswered = [];
  /** The server's backlog for this login, and how many of its messages have come. */
  #backlog = { id: "", heard: 0 };
  #isCounting = false;
  /** @type {[string, any][]} Held back, since a resumed player needs no greeting. */
  #greeting = [];
  #dismissed = false;
  #failures = 0;
  /** Until when the server has said that it will answer no line. */
  #heldUntil = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} For the next try, or for giving up on this one. */
  #timer;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const saved = outlastReload("link", () => this.#save());
    if (saved && this.token) {
      ({ count: this.#count, sent: this.#sent, waiting: this.waiting, backlog: this.#backlog } = saved);
      this.#answered = saved.count - saved.sent.length;
    }
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.token && this.#drop());
  }

  /** The server has ended the visit, and only the player starts another. */
  get ended() {
    return this.#dismissed && !this.token && !this.#socket;
  }

  connect() {
    if (this.#socket) return;
    const socket = new WebSocket(new URL("/play", location.href.replace(/^http/, "ws")));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      const { id: backlog, heard } = this.#backlog;
      const hello = { token: this.token, lines: this.#count, secret: this.#listener.isAtPassword(), backlog, heard };
      socket.send(JSON.stringify(["Login.Hello", hello]));
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#dismissed = this.#isCounting = false;
    this.#greeting = [];
    this.#setTimer(() => this.#drop(), ANSWER_MS);
  }

  /**
   * Sends the line now or on reconnecting. False if too many are waiting.
   * @param {string} line
   */
  type(line) {
    if (this.waiting.length >= MAX_LINES) return false;
    this.waiting.push(line);
    if (this.ready) this.#sendWaiting();
    else this.connect();
    this.#listener.changed();
    return true;
  }

  /**
   * @param {string} name
   * @param {unknown} data
   */
  send(name, data) {
    if (this.ready) this.#socket?.send(JSON.stringify([name, data]));
  }

  /**
   * Returns whether it was sent.
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  sendPacket(bytes) {
    if (this.ready) this.#socket?.send(bytes);
    return this.ready;
  }

  /** After a secret prompt: a new session would take the password for a command. */
  forgetSent() {
    this.#sent = [];
  }

  /**
   * The lines after the first so many.
   * @param {number} count
   */
  #sentAfter(count) {
    return Array.from({ length: Math.min(this.#count - count, MAX_LINES) }, (_, back) => this.#sent.at(-1 - back) ?? null).reverse();
  }

  #save() {
    const sent = this.#sentAfter(this.#answered);
    const lines = this.#listener.conceal([...sent, ...this.waiting]);
    return { count: this.#count, sent: lines.splice(0, sent.length), waiting: lines, backlog: this.#backlog };
  }

  /**
   * @param {string} heading
   * @param {Line[]} lines
   */
  #report(heading, lines) {
    const quoted = this.#listener.conceal(lines).map((line) => (line === null ? "a hidden line" : `“${line}”`));
    if (lines.length) this.#listener.lost(`${heading}: ${quoted.join(", ")}.`);
  }

  /**
   * @param {(() => void) | null} action
   * @param {number} [delay]
   */
  #setTimer(action, delay) {
    clearTimeout(this.#timer);
    this.#timer = action ? setTimeout(action, delay) : undefined;
  }

  /**
   * @param {string} line
   * @param {boolean} isRepeat
   */
  #sendLine(line, isRepeat) {
    // Bare text costs the server no parsing, but must not look like a message.
    if (line.includes("[")) this.send("Line", line);
    else if (this.ready) this.#socket?.send(line);
    this.#sent = [...this.#sent.slice(1 - MAX_LINES), line];
    this.#count++;
    // A dead link can look open for minutes, but every line gets an answer.
    const patience = ANSWER_MS + Math.max(0, this.#heldUntil - performance.now());
    if (this.token && this.#timer === undefined) this.#setTimer(() => this.#drop(), patience);
    this.#listener.sent(line, isRepeat);
  }

  /**
   * @param {Line[]} lines
   * @param {boolean} isRepeat
   */
  #sendAll(lines, isRepeat) {
    for (const line of lines) if (line !== null) this.#sendLine(line, isRepeat);
    this.#report("Not run", lines.filter((line) => line === null));
  }

  #sendWaiting() {
    this.#sendAll(this.waiting.splice(0), false);
    saveIfHidden();
  }

  /** @param {string | null} token */
  #setToken(token) {
    remember("token", (this.token = token));
    if (!token) this.#backlog = { id: "", heard: 0 };
    if (!token) this.#listener.loggedOut(this.waiting.splice(0).length);
    this.#listener.changed();
  }

  /** @param {{resumed: boolean, lines: number}} welcome */
  #welcome({ resumed, lines }) {
    const lost = resumed ? this.#sentAfter(lines) : [];
    this.#unanswered = resumed ? this.#sentAfter(this.#answered).slice(0, Math.max(0, lines - this.#answered)) : [];
    this.ready = true;
    this.#failures = 0;
    this.#sent = [];
    this.#count = lines;
    this.#answered = resumed ? lines - 1 : lines; // The first prompt of a resumed visit answers no line.
    this.#listener.opened();
    if (!resumed) {
      if (this.token) this.#setToken(null);
      for (const [name, data] of this.#greeting) this.#listener.message(name, data);
    }
    this.#sendAll(lost, true);
    this.#sendWaiting();
    this.#listener.changed();
  }

  /** @param {{id: string, from: number}} backlog What follows is its messages, from this one on. */
  #follow({ id, from }) {
    const known = this.#backlog;
    const missed = from - (id === known.id ? known.heard : 0);
    if (known.id && id !== known.id) this.#listener.lost("Some messages may have been missed while the connection was down.");
    else if (missed > 0) this.#listener.lost(`${missed === 1 ? "1 message was" : `${missed} messages were`} missed here.`);
    if (id !== known.id) this.#report("Never answered, and perhaps not run", this.#unanswered);
    this.#unanswered = [];
    this.#backlog = { id, heard: from };
    this.#isCounting = true;
  }

  /** @param {string | ArrayBuffer} frame */
  #receive(frame) {
    this.#setTimer(null);
    if (typeof frame !== "string") return this.#listener.packet(new Uint8Array(frame));
    for (const [name, data] of JSON.parse(frame)) {
      if (REPLAYED.includes(name) && this.#isCounting) this.#backlog.heard++;
      else if (name === "Prompt" && this.ready) this.#answered = Math.min(this.#answered + 1, this.#count);
      else if (name === "Login.Backlog") this.#follow(data);
      else if (name === "Login.Token") this.#setToken(data);
      else if (name === "Login.Ended") this.#setToken(null);
      else if (name === "Input.Held") this.#heldUntil = performance.now() + data;
      else if (name === "Core.Goodbye") this.#dismiss();

      if (this.ready || name.startsWith("Login.") || this.#dismissed) this.#listener.message(name, data);
      else this.#greeting.push([name, data]);
      if (name === "Login.Welcome") this.#welcome(data);
    }
  }

  /** The server has said all that it had to, so nothing is missing from the backlog that it ends. */
  #dismiss() {
    [this.#dismissed, this.ready] = [true, false];
    if (this.#isCounting) this.#backlog = { id: "", heard: 0 };
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.ready = false;
    // Spread out, so that a restart is not met by everyone at once.
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] * (1 + Math.random() / 2);
    this.#setTimer(this.ended ? null : () => this.connect(), delay);
    this.#listener.dropped();
    this.#listener.changed();
  }
}
