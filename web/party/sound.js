// The display's sounds, made on the spot from a few notes each.
import { recall, remember } from "./page.js";

/** Notes are semitones from the A above middle C.
 * @satisfies {Record<string, {wave: OscillatorType, notes: number[], seconds: number}>} */
const SOUNDS = {
  joined: { wave: "triangle", notes: [3, 10], seconds: 0.11 },
  tick: { wave: "sine", notes: [3], seconds: 0.12 },
  start: { wave: "triangle", notes: [3, 7, 10, 15], seconds: 0.09 },
  smallPoints: { wave: "sine", notes: [15, 19], seconds: 0.06 },
  bigPoints: { wave: "triangle", notes: [15, 19, 22, 27], seconds: 0.055 },
  energy: { wave: "sine", notes: [-2, 3, 7], seconds: 0.09 },
  damage: { wave: "sawtooth", notes: [-24, -30], seconds: 0.1 },
  death: { wave: "square", notes: [-9, -13, -18, -25], seconds: 0.13 },
  end: { wave: "triangle", notes: [3, 7, 10, 15, 10, 15, 19], seconds: 0.14 },
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/**
 * @param {HTMLElement} button Mutes, and says whether sound is on.
 * @returns {(name: SoundName) => void}
 */
export function startSound(button) {
  const audio = new AudioContext();
  /** @type {Map<SoundName, number>} */
  const lastPlayed = new Map();
  let muted = recall("muted") === "yes";

  // Browsers keep a page silent until it has been clicked.
  const audible = () => !muted && audio.state === "running";
  const label = () => (button.textContent = audible() ? "Mute" : "Turn sound on");
  button.addEventListener("click", () => {
    muted = audible();
    remember("muted", muted ? "yes" : "no");
    label();
  });
  for (const type of ["click", "keyup"]) document.addEventListener(type, () => audio.resume());
  audio.addEventListener("statechange", label);
  label();

  return (name) => {
    // Eight players may catch a star in the same instant.
    if (!audible() || audio.currentTime < (lastPlayed.get(name) ?? -1) + 0.05) return;
    lastPlayed.set(name, audio.currentTime);
    const { wave, notes, seconds } = SOUNDS[name];
    notes.forEach((note, i) => {
      const start = audio.currentTime + i * seconds;
      const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.14, start + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 2.5 * seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2.5 * seconds);
    });
  };
}
