// The WebSocket client of the tests and benchmarks that are in JavaScript.
import { once } from "node:events";
import http from "node:http";
import https from "node:https";

export const [TEXT, BINARY, PING, PONG] = [1, 2, 9, 10];

/**
 * A client's frame of less than 64 KiB, under a mask of zeros.
 * @param {number} opcode
 * @param {Uint8Array | number[]} payload
 */
export function frame(opcode, payload) {
  const size = payload.length;
  const length = size < 126 ? [0x80 | size] : [0x80 | 126, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...length, 0, 0, 0, 0]), Buffer.from(payload)]);
}

/**
 * Gives the open socket, or else the status of the refusal. Pings are answered.
 * @param {string} url
 * @param {(opcode: number, payload: Buffer) => void} onFrame
 * @param {http.OutgoingHttpHeaders} [headers]
 * @returns {Promise<{socket?: import("node:net").Socket, status?: number}>}
 */
export async function openWebSocket(url, onFrame, headers = {}) {
  const options = {
    rejectUnauthorized: false,
    headers: {
      CONNECTION: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
      ...headers,
    },
  };
  const request = (url.startsWith("https") ? https : http).get(url, options);
  const [response, socket, head] = await Promise.race([
    once(request, "upgrade"),
    once(request, "response"),
  ]);
  if (!socket) return { status: response.resume().statusCode };

  let held = Buffer.alloc(0);
  const take = (/** @type {Buffer} */ bytes) => {
    for (held = Buffer.concat([held, bytes]); held.length >= 2; ) {
      const start = held[1] < 126 ? 2 : held[1] === 126 ? 4 : 10;
      if (held.length < start) break;
      const size = start === 2 ? held[1] : start === 4 ? held.readUint16BE(2) : held.readUint32BE(6);
      if (held.length < start + size) break;
      const [opcode, payload] = [held[0] & 15, held.subarray(start, start + size)];
      held = held.subarray(start + size);
      if (opcode === PING) socket.write(frame(PONG, payload));
      else onFrame(opcode, payload);
    }
  };
  take(head);
  return { socket: socket.on("data", take).on("error", () => {}) };
}
