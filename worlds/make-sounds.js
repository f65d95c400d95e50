// Synthesises the starter world's sounds: node worlds/make-sounds.js
import { Buffer } from "node:buffer";
import fs from "node:fs";
import { URL } from "node:url";

const RATE = 8000;
const sine = (turns) => Math.sin(2 * Math.PI * turns);
const sum = (list, term) => list.reduce((total, each) => total + term(each), 0);
/** Rises from 0 to 1 and falls again as `share` goes from 0 to 1. */
const swell = (share) => (share > 0 && share < 1 ? Math.sqrt(sine(share / 2)) : 0);

/** By name: the seconds, and the level at a time. */
const SOUNDS = {
  // A bell's hum, prime, minor third, fifth and octave. The higher ones die first.
  bell: [2, (t) => (1 - t / 2) * sum([0.5, 1, 1.2, 1.5, 2, 2.6], (ratio) => sine(392 * ratio * t) * Math.exp(-ratio * t))],
  conch: [1.2, (t) => swell(t / 1.2) * sum([1, 2, 3, 4], (n) => sine(n * (233 * t + 3 * Math.exp(-12 * t))) / n ** 1.5)],
  // Three cries, each of which falls in pitch.
  gulls: [1, (t) => sum([0, 0.38, 0.68], (at) => cry(t - at) * (1 - at / 2))],
};

function cry(t) {
  return swell(t / 0.28) * sum([1, 2], (n) => sine(n * (1500 * t - 900 * t * t) + sine(70 * t) / 6) / n);
}

/** Mono, with 8 bits to a sample. */
function wav(levels) {
  const peak = Math.max(...levels.map(Math.abs));
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const [PCM_MONO, BYTE_SAMPLES] = [0x10001, 0x80001];
  const fields = { 4: 36 + levels.length, 16: 16, 20: PCM_MONO, 24: RATE, 28: RATE, 32: BYTE_SAMPLES, 40: levels.length };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, Buffer.from(levels.map((level) => Math.round(128 + (120 * level) / peak)))]);
}

for (const [name, [seconds, level]] of Object.entries(SOUNDS)) {
  const levels = Array.from({ length: seconds * RATE }, (_, i) => level(i / RATE));
  fs.writeFileSync(new URL(`saltmarsh/sounds/${name}.wav`, import.meta.url), wav(levels));
}
