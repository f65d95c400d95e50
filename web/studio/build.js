// Changing the world, hearing that it has changed, and the addresses of its things.
import { ask } from "./api.js";
import { toast } from "./ui.js";

const POLL_MS = 2000;

/** @typedef {{kind: string, key: string}} Ref */
/** @typedef {{name: string, level: string, room?: string, roomName?: string, onFor: number}} Player */

/** Sends "changed" after anybody's building and after a reload, and "players" when `online` is fresh. */
export const world = new EventTarget();
/** @type {{players: Player[]}} */
export const online = { players: [] };
/** Where the builder is working: new things belong to this region, and are offered this room. */
export const focus = { region: "", room: "" };

/** @type {number | undefined} */
let revision;

// Pressing anything ends an edit, which is then saved. If the page were drawn again before the
// button came up, the click would be lost.
let isPressed = false;
let isHeldBack = false;

function announceChange() {
  isHeldBack = isPressed;
  if (!isPressed) world.dispatchEvent(new Event("changed"));
}

addEventListener("pointerdown", ({ target }) => (isPressed = !(target instanceof HTMLSelectElement)), true);
for (const type of ["pointerup", "pointercancel", "keydown", "blur"])
  addEventListener(type, () => setTimeout(() => ((isPressed = false), isHeldBack && announceChange())), type !== "blur");

/** @param {number} latest */
function noteRevision(latest) {
  const isNew = revision !== undefined && revision !== latest;
  revision = latest;
  if (isNew) announceChange();
}

/** Whether anybody who may build can be looking at the page. */
export const isInView = () => !document.hidden && document.body.dataset.stage === "building";

export async function poll() {
  const before = revision;
  const answer = await ask("online").catch(() => null); // the shell shows a lost link or login
  if (!answer) return;
  online.players = answer.players;
  world.dispatchEvent(new Event("players"));
  if (revision === before) noteRevision(answer.revision);
}
setInterval(() => isInView() && poll(), POLL_MS);

/**
 * @param {string} name
 * @param {object} [parameters]
 */
async function change(name, parameters) {
  const answer = await ask(name, parameters);
  revision = answer.revision;
  announceChange();
  return answer;
}

/**
 * Takes the steps, all or none, as one thing to undo. src/studio/build.c lists the steps.
 * @param {string} label
 * @param {object[]} steps
 * @returns {Promise<{versions: number[], said: string[]}>}
 */
export const build = (label, steps) => change("build", { label, steps });

export async function undo() {
  toast((await change("undo")).said.join("\n") || "Undone.");
}

/** @param {string} key Of a room or a portal. */
export const regionOf = (key) => key.split("/")[0];

/** @param {Ref} thing */
export function addressOf({ kind, key }) {
  if (kind === "portal") return `#map/portal:${key}`;
  return kind.endsWith(" template") ? `#things/${kind.split(" ")[0]}/${key}` : `#map/${key}`;
}

/**
 * "sail_loft" for "The Sail Loft".
 * @param {string} name
 */
export function keyFrom(name) {
  const words = name
    .replace(/\{[^}]*\}|['’]/g, "")
    .toLowerCase()
    .replace(/^\s*(a|an|the|some)\s+(?=\S)/, "")
    .match(/[\p{L}\p{N}]+/gu);
  return [...(words ?? ["new"]).join("_")].slice(0, 18).join("").replace(/_$/, "");
}

/**
 * A key made from the name that nothing of this kind has yet.
 * @param {string} kind
 * @param {string} name
 * @param {string} [prefix] A room's region and a slash.
 */
export async function freeKey(kind, name, prefix = "") {
  for (let number = 1; ; number++) {
    const key = keyFrom(name) + (number > 1 ? `_${number}` : "");
    if ((await ask("name", { kind, key: prefix + key })).name === undefined) return key;
  }
}

/**
 * "Max weight" for "max_weight".
 * @param {string} name
 */
export const inWords = (name) => name.replaceAll("_", " ").replace(/\b[hx]p\b|^./g, (first) => first.toUpperCase());
