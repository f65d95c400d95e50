// The sounds and music that scripts play, by the Client.Media messages that Mudlet takes too.
import { recall, remember } from "./saved.js";

/** @typedef {{name?: string, type?: string, tag?: string, key?: string, volume?: number, loops?: number}} Media */
/** @typedef {{media: Media, source?: AudioBufferSourceNode}} Playing */

const MAX_PLAYING = 16;
const MAX_KEPT = 32;
const USUAL_VOLUME = 50;

export class Sounds {
  /** @param {HTMLElement} button Turns sound off and on. It is shown once the world has played something. */
  constructor(button) {
    this.button = button;
    /** @type {Set<Playing>} */
    this.playing = new Set();
    /** @type {Map<string, Promise<AudioBuffer>>} */
    this.kept = new Map();
    /** @type {GainNode | undefined} */
    this.output = undefined;
    this.isMuted = recall("muted") === true;
    this.setMuted(this.isMuted);
    button.addEventListener("click", () => this.setMuted(!this.isMuted));
  }

  /** @param {boolean} isMuted */
  setMuted(isMuted) {
    this.isMuted = isMuted;
    remember("muted", isMuted || null);
    this.button.setAttribute("aria-pressed", String(isMuted));
    if (this.output) this.output.gain.value = isMuted ? 0 : 1;
  }

  open() {
    const context = new AudioContext();
    // A browser keeps a page silent until it has been touched.
    for (const touch of ["click", "keydown"]) addEventListener(touch, () => context.resume());
    this.button.hidden = false;
    const output = new GainNode(context, { gain: this.isMuted ? 0 : 1 });
    output.connect(context.destination);
    return output;
  }

  /**
   * @param {BaseAudioContext} context
   * @param {string} name
   */
  load(context, name) {
    const sound =
      this.kept.get(name) ??
      fetch(`/sounds/${name.split("/").map(encodeURIComponent).join("/")}`)
        .then((reply) => reply.arrayBuffer())
        .then((bytes) => context.decodeAudioData(bytes));
    if (this.kept.size >= MAX_KEPT) this.kept.clear();
    this.kept.set(name, sound);
    return sound;
  }

  /** @param {Media | null} asked */
  async play(asked) {
    const media = { type: "sound", ...asked };
    const { name, type, key, loops = 1, volume = USUAL_VOLUME } = media;
    if (!name || (type === "music" && [...this.playing].some((each) => each.media.name === name))) return;
    if (key) this.stop({ key });
    if (this.playing.size >= MAX_PLAYING) return;
    const output = (this.output ??= this.open());
    const { context } = output;
    /** @type {Playing} */
    const playing = { media };
    this.playing.add(playing);
    try {
      const buffer = await this.load(context, name);
      if (!this.playing.has(playing)) return;
      const source = (playing.source = new AudioBufferSourceNode(context, { buffer, loop: loops !== 1 }));
      source.connect(new GainNode(context, { gain: Math.min(volume, 100) / 100 })).connect(output);
      source.onended = () => this.playing.delete(playing);
      source.start();
      if (loops > 1) source.stop(context.currentTime + loops * buffer.duration);
    } catch (error) {
      this.playing.delete(playing);
      this.kept.delete(name);
      console.warn(`The sound ${name} cannot be played.`, error);
    }
  }

  /** @param {Media | null} which Those that match all that it gives. */
  stop(which) {
    const fields = /** @type {const} */ (["name", "type", "tag", "key"]);
    for (const playing of this.playing) {
      if (fields.some((field) => which?.[field] && which[field] !== playing.media[field])) continue;
      playing.source?.stop();
      this.playing.delete(playing);
    }
  }
}
