// What is in the tunnel and where, between the server's messages. It decides nothing: energy,
// points and hits all come from the server.
import { CREW, OBSTACLES } from "./art.js";
import { CATEGORY } from "./protocol.js";

export const STEP_MS = 300;
export const RING_MS = 600;
export const FAR_RING = 9;
export const EFFECT_MS = 900;

/**
 * @typedef {{from: number, to: number, since: number, queued?: number,
 *   energy: number, points: number, present: boolean, hurtAt: number}} Runner
 * @typedef {{id: number, category: number, lane: number, since: number}} Obstacle
 * @typedef {{lane: number, colour: string, since: number, text?: string}} Effect Sparks, or text.
 */

export class Scene {
  lanes = 12;
  playing = false;
  /** @type {Runner[]} */
  runners = [];
  /** @type {Obstacle[]} */
  obstacles = [];
  /** @type {Effect[]} */
  effects = [];
  #nextDecoration = 0;

  /** @param {import("./protocol.js").Message} message @param {number} now */
  take(message, now) {
    this.advance(now);
    switch (message.type) {
      case "room":
        this.playing = false; // whatever was missed, the next state starts afresh
        break;
      case "state":
        this.#takeState(message, now);
        break;
      case "move": {
        const runner = this.runners[message.player - 1];
        if (now < runner.since + STEP_MS) runner.queued = message.lane;
        else Object.assign(runner, { from: runner.to, to: message.lane, since: now });
        break;
      }
      case "wave":
        for (const { id, category, position } of message.obstacles)
          this.obstacles.push({
            id,
            category,
            lane: position % this.lanes,
            since: now - message.age,
          });
        break;
      case "collision":
        this.obstacles = this.obstacles.filter(({ id }) => id !== message.id);
        this.#addSparks(message.players[0], OBSTACLES[message.category].colour, now);
        if (message.category === CATEGORY.damage)
          for (const player of message.players) this.runners[player - 1].hurtAt = now;
        break;
      case "heal":
        this.#addSparks(message.healer, OBSTACLES[CATEGORY.energy].colour, now);
        break;
      case "revival":
        this.#addSparks(message.player, CREW[message.player - 1].colour, now);
    }
  }

  /** @param {import("./protocol.js").State} state @param {number} now */
  #takeState({ phase, lanes, players }, now) {
    const continuing = this.playing && phase === "play";
    if (this.playing !== (phase === "play")) this.obstacles = [];
    this.playing = phase === "play";
    this.lanes = this.playing ? lanes : 12;
    if (!continuing) {
      this.runners = players.map(({ lane, energy, points, present }, i) => {
        const at = this.playing ? lane : (i * this.lanes) / players.length;
        return { from: at, to: at, since: -Infinity, energy, points, present, hurtAt: -Infinity };
      });
      return;
    }
    /** One figure a lane, since several would cover each other. @type {Map<number, number>} */
    const gains = new Map();
    players.forEach(({ energy, points, present }, i) => {
      const lane = Math.round(this.laneOf(this.runners[i], now));
      gains.set(lane, (gains.get(lane) ?? 0) + points - this.runners[i].points);
      Object.assign(this.runners[i], { energy, points, present });
    });
    for (const [lane, gain] of gains) {
      const { colour } = OBSTACLES[gain > 0 ? CATEGORY.bigPoints : CATEGORY.damage];
      if (gain)
        this.effects.push({ lane, colour, since: now, text: gain > 0 ? `+${gain}` : `−${-gain}` });
    }
  }

  /** @param {number} player @param {string} colour @param {number} now */
  #addSparks(player, colour, now) {
    this.effects.push({ lane: this.laneOf(this.runners[player - 1], now), colour, since: now });
  }

  /** @param {number} now */
  advance(now) {
    for (const runner of this.runners) {
      const since = runner.since + STEP_MS;
      if (runner.queued !== undefined && now >= since)
        Object.assign(runner, { from: runner.to, to: runner.queued, since, queued: undefined });
    }
    this.obstacles = this.obstacles.filter(({ since }) => now < since + (FAR_RING + 1) * RING_MS);
    this.effects = this.effects.filter(({ since }) => now < since + EFFECT_MS);

    if (!this.playing && now >= this.#nextDecoration) {
      this.#nextDecoration = now + RING_MS / 2;
      const turn = Math.floor(this.#nextDecoration / (RING_MS / 2));
      this.obstacles.push({ id: 0, category: 1 + (turn % 4), lane: (turn * 5) % 12, since: now });
    }
  }

  /** A fraction while they step. @param {Runner} runner @param {number} now */
  laneOf({ from, to, since }, now) {
    const progress = Math.max(0, Math.min(1, (now - since) / STEP_MS));
    const shortWay = ((to - from + 1.5 * this.lanes) % this.lanes) - this.lanes / 2;
    // Eased so that they are half way at about the time the server counts them across.
    return from + shortWay * (1 - (1 - progress) ** 2);
  }
}
