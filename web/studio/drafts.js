// What an account has typed and not saved, and its choices of view. They outlast the tab and the server.
import { me } from "./api.js";

const prefix = () => `studio/${me.world}/${me.account}/`;

/** @param {string} key */
export function recallDraft(key) {
  return JSON.parse(localStorage.getItem(prefix() + key) ?? "null");
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
export function keepDraft(key, value) {
  if (value === null) localStorage.removeItem(prefix() + key);
  else localStorage.setItem(prefix() + key, JSON.stringify(value));
}

/**
 * The keys that start with this.
 * @param {string} start
 */
export function listDrafts(start) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix() + start))
    .map((key) => key.slice(prefix().length));
}
