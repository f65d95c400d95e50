// A socket to a room that comes back by itself, until the server refuses it.
import { ACTION, REFUSAL, decode } from "./protocol.js";

const POLL_AFTER_MS = 5000;
const ANSWER_WITHIN_MS = 4000;

/** @param {number} reason */
export const explainRefusal = (reason) =>
  reason === REFUSAL.unknown
    ? "There is no game with that code. It may have closed."
    : reason === REFUSAL.guessing
      ? "Too many wrong codes. Wait a moment, then try again."
      : "Too many games or screens are open. Close one, then try again.";

/**
 * @param {() => number[]} hello Asked for at each connection.
 * @param {(message: import("./protocol.js").Message) => void} receive
 * @param {() => void} lost
 * @returns {(bytes: number[]) => void} Sends, or drops the bytes while there is no connection.
 */
export function connect(hello, receive, lost) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;

  /** @param {number[]} bytes */
  function send(bytes) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(Uint8Array.from(bytes));
  }

  /** @param {number} delay @param {() => void} step */
  function next(delay, step) {
    clearTimeout(timer);
    timer = window.setTimeout(step, delay);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function retry() {
    drop();
    lost();
    next(Math.min(3000, 200 * 2 ** failures++), open);
  }

  // A phone that has slept often holds a dead socket that still looks open.
  function probe() {
    send([ACTION.poll]);
    next(ANSWER_WITHIN_MS, retry);
  }

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/party/socket`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => send(hello());
    socket.onclose = retry;
    socket.onmessage = (event) => {
      const message = decode(new Uint8Array(event.data), performance.now());
      failures = 0;
      if (message.type === "refused") drop();
      else next(POLL_AFTER_MS, probe);
      receive(message);
    };
    next(POLL_AFTER_MS + ANSWER_WITHIN_MS, retry);
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && socket?.readyState === WebSocket.OPEN) probe();
  });
  open();
  return send;
}
