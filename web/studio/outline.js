// Compares and merges JSON for somebody who is never shown it: a line for each value, under its labels.
import { inWords } from "./build.js";
import { mergeJson } from "./dialogs/merge.js";
import { Source } from "./dialogs/source.js";
import { asLines, reconcile } from "./files/conflict.js";
import { el } from "./ui.js";

const TITLE_LENGTH = 32;

/** @param {any} value A member of a list goes by its wording. */
function titleOf(value) {
  const text = value?.text;
  return typeof text !== "string" ? "" : `“${text.length > TITLE_LENGTH ? `${text.slice(0, TITLE_LENGTH).trim()}…` : text}”`;
}

/**
 * What cannot be read as JSON is treated as lines.
 * @param {(key: string, depth: number) => string} labelOf "" leaves the key out.
 * @returns {import("./files/conflict.js").Format}
 */
export function asOutline(labelOf) {
  /** @type {(trail: string[], key: string | undefined, value: any) => string[]} */
  const step = (trail, key, value) => [...trail, key === undefined ? titleOf(value) : labelOf(key, trail.length)];
  const join = (/** @type {string[]} */ trail) => trail.filter(Boolean).join(" › ");

  /** @type {(value: any, trail: string[], from: number) => string[]} Labels before `from` are left out. */
  function lines(value, trail, from) {
    if (trail.length > from && trail.at(-1) && trail.at(-1) === titleOf(value)) {
      const { text, ...rest } = value;
      return [join([...trail.slice(from, -1), `“${text}”`]), ...lines(rest, trail, from)];
    }
    if (typeof value === "object" && value) return Object.entries(value).flatMap(([key, each]) => lines(each, step(trail, Array.isArray(value) ? undefined : key, each), from));
    const [label, text] = [join(trail.slice(from)), value === true ? "yes" : value === false ? "no" : `${value ?? "(empty)"}`];
    return value === undefined ? [] : [label ? `${label}: ${text}` : text];
  }

  return {
    compare(old, now) {
      try {
        const [before, after] = [old, now].map((text) => lines(new Source(text || "{}").root.value, [], 0).join("\n"));
        if (before !== after) return el("div", "outline", asLines.compare(before, after));
      } catch {
        // One of them can only be shown as text.
      }
      return asLines.compare(old, now);
    },
    merge(base, mine, theirs, choose) {
      try {
        return mergeJson(base || "{}", mine, theirs, ({ parts, isOrder, ...values }) => {
          const trail = parts.reduce((/** @type {string[]} */ sofar, { key, value }) => step(sofar, key, value), []);
          const shown = (/** @type {any} */ value) => lines(isOrder ? value.map((/** @type {any} */ each) => each?.text ?? each) : value, trail, trail.length).join("\n");
          return choose({ where: join([...trail, isOrder ? "The order" : ""]), mine: shown(values.mine), theirs: shown(values.theirs) });
        });
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        return asLines.merge(base, mine, theirs, choose);
      }
    },
  };
}

/** @type {(key: string, value: any) => any} The order of a form's keys means nothing, so it must not look like a change. */
function inOneOrder(key, value) {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(["name", "text", ...Object.keys(value).sort()].map((name) => [name, value[name]]));
}

/** @type {(what: string, seen: any, mine: any, theirs: any) => Promise<any>} As `reconcile`, for what a form edits. */
export async function reconcileValues(what, seen, mine, theirs) {
  const [base, my, their] = [seen ?? (Array.isArray(mine) ? [] : {}), mine, theirs].map((value) => JSON.stringify(value, inOneOrder));
  const merged = await reconcile(what, [base, my, their], asOutline(inWords));
  return merged && JSON.parse(merged);
}
