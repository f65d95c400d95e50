// The /play socket. It reconnects, resumes by token, and sees that each line is taken once.
import { recall, remember } from "./saved.js";

const RETRY_MS = [200, 500, 1000, 2000, 4000];
const ANSWER_MS = 15_000;
const MAX_LINES = 100;

/**
 * @typedef {object} Listener
 * @property {(name: string, data: any) => void} message
 * @property {(bytes: Uint8Array) => void} packet
 * @property {(line: string, isRepeat: boolean) => void} sent
 * @property {(unsent: number) => void} loggedOut With the number of waiting lines that were dropped.
 * @property {() => boolean} isAtPassword
 * @property {() => void} dropped
 * @property {() => void} changed
 */

export class Link {
  /** The server has answered this socket's hello. */
  ready = false;
  /** @type {string | null} */
  token = recall("token");
  /** @type {string[]} */
  waiting = [];
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {string[]} The last lines sent, of #count in all. */
  #sent = [];
  #count = 0;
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
      const hello = { token: this.token, lines: this.#count, secret: this.#listener.isAtPassword() };
      socket.send(JSON.stringify(["Login.Hello", hello]));
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#dismissed = false;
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

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  sendPacket(bytes) {
    if (this.ready) this.#socket?.send(bytes);
  }

  /** After a secret prompt: a new session would take the password for a command. */
  forgetSent() {
    this.#sent = [];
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

  #sendWaiting() {
    for (const line of this.waiting.splice(0)) this.#sendLine(line, false);
  }

  /** @param {string | null} token */
  #setToken(token) {
    remember("token", (this.token = token));
    if (!token) this.#listener.loggedOut(this.waiting.splice(0).length);
    this.#listener.changed();
  }

  /** @param {{resumed: boolean, lines: number}} welcome */
  #welcome({ resumed, lines }) {
    const lost = resumed && lines < this.#count ? this.#sent.slice(lines - this.#count) : [];
    this.ready = true;
    this.#failures = 0;
    this.#sent = [];
    this.#count = lines;
    if (!resumed) {
      if (this.token) this.#setToken(null);
      for (const [name, data] of this.#greeting) this.#listener.message(name, data);
    }
    for (const line of lost) this.#sendLine(line, true);
    this.#sendWaiting();
    this.#listener.changed();
  }

  /** @param {string | ArrayBuffer} frame */
  #receive(frame) {
    this.#setTimer(null);
    if (typeof frame !== "string") return this.#listener.packet(new Uint8Array(frame));
    for (const [name, data] of JSON.parse(frame)) {
      if (name === "Login.Token") this.#setToken(data);
      else if (name === "Login.Ended") this.#setToken(null);
      else if (name === "Input.Held") this.#heldUntil = performance.now() + data;
      else if (name === "Core.Goodbye") [this.#dismissed, this.ready] = [true, false];

      if (this.ready || name.startsWith("Login.") || this.#dismissed) this.#listener.message(name, data);
      else this.#greeting.push([name, data]);
      if (name === "Login.Welcome") this.#welcome(data);
    }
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
