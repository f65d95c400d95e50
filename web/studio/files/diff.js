// The difference between two texts, by lines.
import { el } from "../ui.js";

const REACH = 300;

/** @typedef {{from: number, to: number, lines: string[]}} Change Replaces the old lines from..to. */

/** @type {(old: string[], now: string[]) => Change[]} */
function changes(old, now) {
  const found = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; i++, j++) {
    if (old[i] === now[j]) continue;
    let [to, end] = [old.length, now.length];
    search: for (let far = 1; far < REACH; far++)
      for (let a = i, b = j + far; b >= j; a++, b--)
        if (a < old.length && old[a] === now[b]) {
          [to, end] = [a, b];
          break search;
        }
    found.push({ from: i, to, lines: now.slice(j, end) });
    [i, j] = [to, end];
  }
  return found;
}

/** @type {(old: string, now: string) => HTMLElement} */
export function showDifference(old, now) {
  const lines = old.split("\n");
  const rows = changes(lines, now.split("\n")).flatMap((change) => [
    el("small", {}, `Line ${change.from + 1}`),
    ...lines.slice(change.from, change.to).map((line) => el("del", {}, `− ${line}`)),
    ...change.lines.map((line) => el("ins", {}, `+ ${line}`)),
  ]);
  return el("pre", "difference", ...(rows.length ? rows.slice(0, 2000) : ["No difference."]));
}

/**
 * Both people's changes, or null if they touch the same lines.
 * @type {(base: string, mine: string, theirs: string) => string | null}
 */
export function combine(base, mine, theirs) {
  const lines = base.split("\n");
  const all = [mine, theirs].flatMap((text) => changes(lines, text.split("\n"))).sort((a, b) => b.from - a.from);
  if (all.some((change, i) => i && change.to >= all[i - 1].from)) return null;
  for (const change of all) lines.splice(change.from, change.to - change.from, ...change.lines);
  return lines.join("\n");
}
