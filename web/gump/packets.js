// Gump packets, to and from bytes. A faulty packet throws.
import { KINDS, parseLayout, parseNumber, words } from "./layout.js";

/**
 * @typedef {object} Command One item of an update.
 * @property {string[]} words In lower case.
 * @property {string} [text]
 */

/**
 * @typedef {object} Update What it leaves unchanged is undefined.
 * @property {number} serial
 * @property {number} id
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [noclose]
 * @property {number} [nomove]
 * @property {number} [visible]
 * @property {number} [page]
 * @property {string[][]} removals
 * @property {Command[]} commands
 */

/**
 * @typedef {{type: "open", gump: import("./layout.js").Gump} | {type: "update", update: Update}
 *   | {type: "close", id: number} | {type: "probe"}} Packet
 */

/** @typedef {{serial: number, id: number, button: number, switches: number[], entries: [number, string][]}} Reply */

export const MAX_ENTRY = 239;
const MAX_INFLATED = 1 << 20;
const [OPEN, OPEN_COMPRESSED, RESPONSE, GENERAL] = [0xb0, 0xdd, 0xb1, 0xbf];
const [CLOSE, ORION, PROBE, UPDATE] = [0x0004, 0xface, 0x0034, 0x0041];
const VERSION = 1;

// The server's libgump writes only UTF-8 layouts.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const utf16 = new TextDecoder("utf-16be", { ignoreBOM: true });

/** @param {string} text */
const toNul = (text) => text.split("\0", 1)[0];

class Reader {
  #bytes;
  #at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /** @param {number} size */
  take(size) {
    if (size < 0 || this.#at + size > this.#bytes.length) throw new Error("the packet is cut short");
    return this.#bytes.subarray(this.#at, (this.#at += size));
  }

  /** @param {number} size */
  number(size) {
    return this.take(size).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  /** @param {number} size Of a field in which all ones mean "unchanged". */
  optional(size) {
    const number = this.number(size);
    return number === 256 ** size - 1 ? undefined : number;
  }

  /** @param {number} unit The size of a character, and of the zero that ends them. */
  terminated(unit) {
    const start = this.#at;
    while (this.number(unit));
    return this.#bytes.subarray(start, this.#at - unit);
  }

  /**
   * @template T
   * @param {number} count
   * @param {() => T} read
   */
  list(count, read) {
    const list = [];
    while (list.length < count) list.push(read());
    return list;
  }

  /** @param {number} count */
  strings(count) {
    return this.list(count, () => toNul(utf16.decode(this.take(2 * this.number(2)))));
  }

  /** @param {number} extra By how much the stated size exceeds the zlib data's. */
  async inflate(extra) {
    const [size, rawSize] = [this.number(4) - extra, this.number(4)];
    if (rawSize > MAX_INFLATED) throw new Error("a compressed block is too large");
    const stream = new Blob([this.take(size).slice()]).stream().pipeThrough(new DecompressionStream("deflate"));
    const raw = new Uint8Array(await new Response(stream).arrayBuffer());
    if (raw.length !== rawSize) throw new Error("a compressed block is not of its stated size");
    return raw;
  }
}

/**
 * @param {Reader} reader
 * @param {boolean} compressed
 */
async function readOpen(reader, compressed) {
  const [serial, id, x, y] = reader.list(4, () => reader.number(4));
  const layout = compressed ? await reader.inflate(4) : reader.take(reader.number(2));
  const count = reader.number(compressed ? 4 : 2);
  const texts = (compressed && count ? new Reader(await reader.inflate(4)) : reader).strings(count);
  return { serial, id, x: x | 0, y: y | 0, ...parseLayout(toNul(utf8.decode(layout)), texts) };
}

/** @param {Reader} reader */
const readWords = (reader) => words(utf8.decode(reader.terminated(1)).toLowerCase());

/**
 * @param {Reader} reader
 * @returns {Command}
 */
function readCommand(reader) {
  const line = readWords(reader);
  const at = KINDS.get(line[0])?.update.findIndex((field) => field === "text" || field === "tail") ?? -1;
  const hasText = at >= 0 && (line[at + 2] ?? "-") !== "-" && parseNumber(line[at + 2]);
  return { words: line, text: hasText ? utf16.decode(reader.terminated(2)) : undefined };
}

/**
 * @param {Reader} reader
 * @returns {Update}
 */
function readUpdate(reader) {
  const [serial, id] = reader.list(2, () => reader.number(4));
  const [x, y, noclose, nomove, visible, page] = [2, 2, 1, 1, 1, 1].map((size) => reader.optional(size));
  const removals = reader.list(reader.number(2), () => readWords(reader));
  const commands = reader.list(reader.number(2), () => readCommand(reader));
  return { serial, id, x, y, noclose, nomove, visible, page, removals, commands };
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<Packet>}
 */
export async function decode(bytes) {
  const reader = new Reader(bytes);
  const type = reader.number(1);
  if (reader.number(2) !== bytes.length) throw new Error("the packet is not of its stated length");
  if (type === OPEN || type === OPEN_COMPRESSED) return { type: "open", gump: await readOpen(reader, type !== OPEN) };
  const command = type === GENERAL && reader.number(2);
  if (command === CLOSE) return { type: "close", id: reader.list(2, () => reader.number(4))[0] };
  const orion = command === ORION && reader.number(2);
  if (orion === PROBE) return { type: "probe" };
  if (orion !== UPDATE) throw new Error("the packet is of no known type");
  return { type: "update", update: readUpdate(reader.number(1) ? new Reader(await reader.inflate(0)) : reader) };
}

/** @param {number} number */
const two = (number) => [(number >>> 8) & 255, number & 255];
/** @param {number} number */
const four = (number) => [...two(number >>> 16), ...two(number)];

/**
 * @param {number} type
 * @param {number[]} body
 */
const frame = (type, body) => new Uint8Array([type, ...two(body.length + 3), ...body]);

/** @param {Reply} reply */
export function encodeReply({ serial, id, button, switches, entries }) {
  const texts = entries.flatMap(([entry, text]) => {
    const units = text.slice(0, MAX_ENTRY).split("");
    return [entry, units.length, ...units.map((unit) => unit.charCodeAt(0))];
  });
  const numbers = [serial, id, button, switches.length, ...switches, entries.length];
  return frame(RESPONSE, [...numbers.flatMap(four), ...texts.flatMap(two)]);
}

export const encodeVersion = () => frame(GENERAL, [...two(ORION), ...two(PROBE), ...four(VERSION)]);
