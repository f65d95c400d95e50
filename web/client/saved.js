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
    sessionStorage.setItem(key, JSON.stringify(value));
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
