// Shows what has changed, and settles two people's changes to one file part by part.
import { el, modal, useStyles } from "../ui.js";
import { changes, mergeLines } from "./diff.js";

const MAX_ROWS = 2000;

/** @typedef {{compare: (old: string, now: string) => HTMLElement, merge: import("./diff.js").Merge}} Format */

export const fileStyles = useStyles("/studio/files/files.css");

/** @type {Format["compare"]} */
function compareLines(old, now) {
  const lines = old.split("\n");
  const rows = changes(lines, now.split("\n")).flatMap((change) => [
    el("small", {}, `Line ${change.from + 1}`),
    ...lines.slice(change.from, change.to).map((line) => el("del", {}, `− ${line}`)),
    ...change.lines.map((line) => el("ins", {}, `+ ${line}`)),
  ]);
  return el("pre", "difference", ...(rows.length ? rows.slice(0, MAX_ROWS) : ["No difference."]));
}

/** @type {Format} */
export const asLines = { compare: compareLines, merge: mergeLines };

/** @type {(clash: import("./diff.js").Clash, name: string) => HTMLElement} */
function chooser({ where, mine, theirs, mayKeepBoth }, name) {
  /** @type {(value: string, label: string, text?: string) => HTMLElement} */
  const option = (value, label, text) =>
    el("label", value, el("input", { type: "radio", name, value, required: true }), el("b", {}, label), text !== undefined && el("pre", text ? "" : "faint", text || "(removed)"));
  return el("fieldset", "clash", el("legend", {}, where), option("theirs", "Theirs", theirs), option("mine", "Yours", mine), mayKeepBoth && option("both", "Both, theirs first"));
}

/**
 * Resolves to the merged text, or to nothing if the person backs out.
 * @type {(what: string, texts: [base: string, mine: string, theirs: string], format: Format) => Promise<string | undefined>}
 */
export async function reconcile(what, texts, { compare, merge }) {
  const [base, mine, theirs] = texts;
  /** @type {HTMLElement[]} */
  const clashes = [];
  merge(...texts, (clash) => (clashes.push(chooser(clash, `part${clashes.length}`)), "theirs"));
  const advice = clashes.length
    ? `You both changed ${clashes.length === 1 ? "this part" : `these ${clashes.length} parts`}, so choose what to keep. All your other changes, and theirs, are kept.`
    : "You changed different parts, so both can be kept.";
  const all = el("details", { open: !clashes.length }, el("summary", {}, "All the changes"), el("h3", {}, "Theirs"), compare(base, theirs), el("h3", {}, "Yours"), compare(base, mine));
  let merged;
  await fileStyles;
  await modal(`Someone else has changed ${what}`, [el("p", {}, advice), ...clashes, all], clashes.length ? "Save with these" : "Keep both", () => {
    const answers = clashes.map((clash) => /** @type {HTMLInputElement} */ (clash.querySelector(":checked")).value);
    merged = merge(...texts, () => answers.shift() ?? "theirs");
  });
  return merged;
}
