// What this tab remembers across a reload. A browser may refuse storage; play goes on without it.

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // As above.
  }
}

export function forgetAll() {
  try {
    sessionStorage.clear();
  } catch {
    // As above.
  }
}

/** The parts of the page are saved together as it goes out of sight, so they agree with each other. */
const restored = recall("page") ?? {};
/** @type {Map<string, () => unknown>} */
const parts = new Map();
remember("page", null);

function savePage() {
  if (recall("token")) remember("page", Object.fromEntries([...parts].map(([name, read]) => [name, read()])));
}

/** A hidden page may be thrown away with no warning. */
export function saveIfHidden() {
  if (document.hidden) savePage();
}

/**
 * Returns what `read` gave just before the page was reloaded, if a player was logged in.
 * @template Part
 * @param {string} name
 * @param {() => Part} read
 * @returns {Part | undefined}
 */
export function outlastReload(name, read) {
  const part = restored[name];
  delete restored[name];
  parts.set(name, read);
  return part;
}

addEventListener("pagehide", savePage);
document.addEventListener("visibilitychange", () => (document.hidden ? savePage() : remember("page", null)));
