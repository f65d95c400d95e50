// Small helpers for the document.
import { CREW } from "./art.js";
import { leaderOf } from "./protocol.js";

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector @param {string} text */
export function write(selector, text) {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function create(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Shows the parts of a section that belong to a phase.
 * @param {HTMLElement} section @param {string} phase */
export function showPhase(section, phase) {
  if (section.dataset.phase === phase) return;
  section.dataset.phase = phase;
  for (const part of section.querySelectorAll("[data-when]"))
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(phase));
}

/** @param {number} points */
export const formatPoints = (points) => points.toLocaleString("en");

/** @param {{endsAt: number}} state */
export const secondsLeft = (state) =>
  Math.max(0, Math.ceil((state.endsAt - performance.now()) / 1000));

/** @param {number} seconds */
export const formatClock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Why the game that was in this state has been called off.
 * @param {import("./protocol.js").State} state */
export const explainAbort = (state) =>
  state.phase === "naming" && secondsLeft(state) <= 2
    ? "Nobody started the game in time, so the seats are free again."
    : `${CREW[leaderOf(state) - 1].name} ended the game.`;

/** Browsers offer this only over HTTPS or on localhost, and drop it whenever the page is hidden. */
export function keepAwake() {
  const request = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}

// Browsers may forbid storage. The game then works, but forgets on a reload.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`party.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`party.${key}`, value);
  } catch {
    // as above
  }
}
