// A file that is being edited: its unsaved text, saving it, conflicts and its history.
import { ask, Refusal } from "../api.js";
import { world } from "../build.js";
import { keepDraft, listDrafts, recallDraft } from "../drafts.js";
import { attempt, el, fill, labelled, modal, reasonOf, toast, useStyles } from "../ui.js";
import { combine, showDifference } from "./diff.js";

/** @typedef {{text: string, version: string, isReadOnly?: boolean}} Saved The version is "" if there is no file. */
/** @typedef {{path: string, text: string, base: Saved}} File */
/** @typedef {(old: string, now: string) => HTMLElement} Compare */

export const fileStyles = useStyles("/studio/files/files.css");

/** @type {(error: unknown, status: number) => error is Refusal} */
const isRefusal = (error, status) => error instanceof Refusal && error.status === status;
export const isUnsaved = (/** @type {File} */ { text, base }) => text !== base.text;
export const keep = (/** @type {File} */ file) => keepDraft(`file/${file.path}`, isUnsaved(file) ? file : null);
export const unsavedPaths = () => listDrafts("file/").map((key) => key.slice("file/".length));
export const stateOf = (/** @type {File} */ file) =>
  file.base.isReadOnly ? "Written by the server" : isUnsaved(file) ? "Not saved" : file.base.version ? "Saved" : "No such file";

/** @type {(path: string) => Promise<Saved>} */
export const read = (path) => ask("file_read", { path }).catch((error) => (isRefusal(error, 404) ? { text: "", version: "" } : Promise.reject(error)));

/**
 * The file as it was left unsaved, in any panel, or else as it is saved.
 * @type {(path: string, base: Saved) => File}
 */
export function resume(path, base) {
  /** @type {File | null} */
  const draft = recallDraft(`file/${path}`);
  const file = draft && draft.text !== base.text ? draft : { path, text: base.text, base };
  keep(file);
  return file;
}

/** @type {(path: string, text: string) => Promise<void>} */
export async function begin(path, text) {
  const base = await read(path);
  if (base.version || recallDraft(`file/${path}`)) throw new Error(`There is a ${path} already.`);
  keep({ path, text, base });
}

/** @param {string} whole "FILE:LINE: text", or plain text. */
export function parseFault(whole) {
  const [, path, line = "1", text] = /^([^:|]+\.\w+)(?::(\d+))?: (.*)/.exec(whole) ?? [];
  return { whole, path, line: Number(line), text };
}

/** @type {(file: File) => Promise<string[]>} */
export const faultsOf = async ({ path, text }) => (await ask("file_check", { path, text }).catch((error) => ({ faults: [reasonOf(error)] }))).faults;

/**
 * The file's text changes if somebody else's changes are taken in.
 * @type {(file: File, showFaults: (faults: string[]) => void, compare?: Compare) => Promise<void>}
 */
export async function save(file, showFaults, compare = showDifference) {
  const { path, text, base } = file;
  try {
    const { version, faults } = await ask("file_save", { path, version: base.version, text });
    file.base = { text, version };
    keep(file);
    showFaults(faults);
    toast(`Saved ${path}.`);
    world.dispatchEvent(new Event("changed"));
  } catch (error) {
    if (!isRefusal(error, 409)) {
      if (error instanceof Refusal) showFaults(error.details.faults ?? []);
      throw error;
    }
    if (await reconcile(file, { text: error.details.text, version: error.details.version }, compare)) await save(file, showFaults, compare);
  }
}

/** @type {(file: File, theirs: Saved, compare: Compare) => Promise<boolean>} */
function reconcile(file, theirs, compare) {
  const both = combine(file.base.text, file.text, theirs.text);
  const advice = both === null ? "You changed the same lines. If you save yours, theirs is kept in the history." : "You changed other lines, so both can be kept.";
  const content = [el("h3", {}, "Their changes"), compare(file.base.text, theirs.text), el("h3", {}, "Yours"), compare(file.base.text, file.text), el("p", {}, advice)];
  return modal("Someone else has changed this file", content, both === null ? "Replace theirs" : "Keep both", () =>
    keep(Object.assign(file, { base: theirs, text: both ?? file.text })),
  );
}

/** @type {(file: File, compare?: Compare) => Promise<boolean>} */
export async function discard(file, compare = showDifference) {
  const base = await read(file.path);
  return modal("Discard your changes?", [compare(base.text, file.text)], "Discard", () => keep(Object.assign(file, { base, text: base.text })));
}

/** @param {File} file */
export const remove = ({ path, base }) =>
  modal(`Delete ${path}?`, [el("p", {}, "Its history can bring it back.")], "Delete", async () => {
    await ask("file_delete", { path, version: base.version });
    keepDraft(`file/${path}`, null);
    world.dispatchEvent(new Event("changed"));
  });

/** @type {(file: File, restore: (text: string) => unknown, compare?: Compare) => Promise<void>} */
export async function showHistory(file, restore, compare = showDifference) {
  const { path } = file;
  /** @type {{earlier: string[]}} */
  const { earlier } = await ask("file_history", { path });
  if (!earlier.length) return toast("This file has no earlier versions.");
  const options = earlier.reverse().map((value) => el("option", { value }, `Before ${value.replace(/^\d+-/, "")}'s change of ${new Date(parseInt(value)).toLocaleString()}`));
  const [choice, shown] = [el("select", { onchange: () => attempt(preview) }, ...options), el("div")];
  let text = file.text;
  async function preview() {
    ({ text } = await ask("file_read", { path, earlier: choice.value }));
    fill(shown, compare(file.text, text));
  }
  await preview();
  await modal("Earlier versions", [labelled("Version", choice), shown], "Put it in the editor", () => restore(text));
}
