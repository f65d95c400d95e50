// The bytes of a room's messages, as docs/players/party.md gives them.

export const ACTION = {
  join: 1,
  name: 2,
  abort: 3,
  right: 4,
  left: 5,
  up: 6,
  down: 7,
  clockwise: 8,
  anticlockwise: 9,
  heal: 10,
  poll: 11,
};
export const CATEGORY = { damage: 1, energy: 2, bigPoints: 3, smallPoints: 4 };
export const REFUSAL = { unknown: 1, crowded: 2, guessing: 3 };
export const MAX_PLAYERS = 8;

const PHASES = /** @type {const} */ (["idle", "naming", "countdown", "play"]);

/**
 * @typedef {{present: boolean, lane: number, energy: number, points: number}} Player
 * @typedef {{type: "state", you: number, phase: typeof PHASES[number], duration: number,
 *   endsAt: number, score: number, team: string, lanes: number, players: Player[]}} State
 * @typedef {{type: "result", place: number, score: number, team: string, percents: number[],
 *   highscores: {name: string, score: number}[]}} Result
 * @typedef {{type: "wave", age: number,
 *   obstacles: {id: number, category: number, position: number}[]}} Wave
 * @typedef {{type: "record", players: number, team: string, score: number}} TeamRecord
 * @typedef {State | Result | Wave | TeamRecord
 *   | {type: "room", code: string}
 *   | {type: "refused", reason: number}
 *   | {type: "reply", joined: boolean, status: number}
 *   | {type: "move", player: number, lane: number}
 *   | {type: "heal", healer: number, players: number[]}
 *   | {type: "collision", id: number, category: number, players: number[]}
 *   | {type: "joined" | "revival" | "played", player: number}
 *   | {type: "abort" | "start" | "other"}} Message
 */

/** The first player who is there names the team, and may end the game. @param {State} state */
export const leaderOf = ({ players }) => Math.max(0, players.findIndex((p) => p.present)) + 1;

/** @param {string} text */
export const textBytes = (text) => [...new TextEncoder().encode(text)];

/** @param {string} code The room to watch, or "" for a new one. */
export const displayHello = (code) => (code ? [2, ...textBytes(code)] : [1]);

/** @param {string} code @param {string} token In hex. */
export const controllerHello = (code, token) => [
  3,
  ...textBytes(code),
  ...(token.match(/../g) ?? []).map((pair) => parseInt(pair, 16)),
];

/**
 * @param {Uint8Array} bytes
 * @param {number} now When it came, on the clock of performance.now().
 * @returns {Message}
 */
export function decode(bytes, now) {
  let offset = 0;
  const byte = () => bytes[offset++];
  const u16 = () => (byte() << 8) | byte();
  const i32 = () => (u16() << 16) | u16();
  /** @template T @param {() => T} item */
  const list = (item, length = byte()) => Array.from({ length }, item);
  const text = (length = byte()) => new TextDecoder().decode(Uint8Array.from(list(byte, length)));
  const obstacle = () => ({ id: byte(), category: byte(), position: byte() });
  const player = () => ({ present: byte() > 0, lane: byte(), energy: byte(), points: i32() });

  switch (byte()) {
    case 3:
      return { type: "abort" };
    case 5:
      return { type: "joined", player: byte() };
    case 6:
      return { type: "start" };
    case 7:
      return { type: "move", player: byte(), lane: byte() };
    case 8:
      return { type: "heal", healer: byte(), players: list(byte) };
    case 9:
      return { type: "wave", age: 0, obstacles: list(obstacle) };
    case 10:
      return { type: "collision", id: byte(), category: byte(), players: list(byte) };
    case 12:
      return { type: "room", code: text(6) };
    case 13:
      return {
        type: "state",
        you: byte(),
        phase: PHASES[byte()],
        duration: i32(),
        endsAt: now + i32(),
        score: i32(),
        team: text(),
        lanes: byte(),
        players: list(player),
      };
    case 14:
      return { type: "wave", age: u16(), obstacles: list(obstacle) };
    case 15:
      return { type: "revival", player: byte() };
    case 16:
      return { type: "reply", joined: byte() === 1, status: byte() };
    case 17:
      return { type: "refused", reason: byte() };
    case 18: {
      const [count, place, score, team] = [byte(), byte(), i32(), text()];
      offset += 3; // End's own type and score
      const percents = list(() => u16() & 0xff, count);
      const highscores = list(() => ({ name: text(), score: u16() }), 3);
      return { type: "result", place, score, team, percents, highscores };
    }
    case 19:
      return { type: "played", player: byte() };
    case 20:
      return { type: "record", players: byte(), team: text(), score: i32() };
    default:
      return { type: "other" };
  }
}
