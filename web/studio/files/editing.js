// A file that is being edited: its unsaved text, saving it, conflicts and its history.
import { ask, me, Refusal } from "../api.js";
import { addressOf, world } from "../build.js";
import { keepDraft, listDrafts, recallDraft } from "../drafts.js";
import { attempt, el, fill, labelled, modal, reasonOf, toast } from "../ui.js";
import { asLines, reconcile } from "./conflict.js";

/** @typedef {{text: string, version: string, isReadOnly?: boolean}} Saved The version is "" if there is no file. */
/** @typedef {{path: string, text: string, base: Saved}} File */
/** @typedef {import("./conflict.js").Format} Format */

/** @type {(error: unknown, status: number) => error is Refusal} */
const isRefusal = (error, status) => error instanceof Refusal && error.status === status;
export const NOT_SAVED = "Not saved. Put this right first:";
export const isError = (/** @type {string} */ fault) => !fault.includes(": warning: ");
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

/** @type {(file: File, withBuilt: boolean) => Promise<string[]>} */
const check = async ({ path, text }, withBuilt) => (await ask("file_check", { path, text, withBuilt }).catch((error) => ({ faults: [reasonOf(error)] }))).faults;

/**
 * A file may name only what files define. So it is no fault to name what was built, if saving can write that first.
 * @type {(file: File, faults: string[]) => Promise<string[]>}
 */
async function excusingBuilt(file, faults) {
  if (!me.may.write_built || !faults.some(isError)) return faults;
  const left = await check(file, true);
  return left.filter(isError).length < faults.filter(isError).length ? left : faults;
}

/** @param {File} file */
export const faultsOf = async (file) => excusingBuilt(file, await check(file, false));

const writeBuilt = () =>
  modal("Write what was built to files too?", [el("p", {}, "This names something that was made in a form or in the game, and is not in the world's files yet. Nothing changes for players.")], "Write it, and save", () => ask("write_built"));

/**
 * The file's text changes if somebody else's changes are taken in.
 * @type {(file: File, showFaults: (faults: string[], heading?: string) => void, format?: Format) => Promise<void>}
 */
export async function save(file, showFaults, format = asLines) {
  const { path, text, base } = file;
  try {
    const { version, faults } = await ask("file_save", { path, version: base.version, text });
    file.base = { text, version };
    keep(file);
    showFaults(faults);
    toast(`Saved ${path}.`);
    world.dispatchEvent(new Event("changed"));
  } catch (error) {
    if (isRefusal(error, 422) && error.details.faults?.some(isError)) {
      const faults = await excusingBuilt(file, error.details.faults);
      if (faults.some(isError)) showFaults(faults, NOT_SAVED);
      else if (await writeBuilt()) await save(file, showFaults, format);
      return;
    }
    if (!isRefusal(error, 409)) throw error;
    const theirs = { text: error.details.text, version: error.details.version };
    const merged = theirs.version ? await reconcile(path, [base.text, file.text, theirs.text], format) : await confirmRevival(file);
    if (merged === undefined) return;
    keep(Object.assign(file, { base: theirs, text: merged }));
    await save(file, showFaults, format);
  }
}

/** @param {File} file */
const confirmRevival = async ({ path, text }) => ((await modal(`Someone else has deleted ${path}`, [el("p", {}, "Saving brings it back, with your changes.")], "Bring it back", () => {})) ? text : undefined);

/** @type {(file: File, format?: Format) => Promise<boolean>} */
export async function discard(file, { compare } = asLines) {
  const base = await read(file.path);
  return modal("Discard your changes?", [compare(base.text, file.text)], "Discard", () => keep(Object.assign(file, { base, text: base.text })));
}

/** @param {string} fault */
export function faultLink(fault) {
  const { whole, path, line } = parseFault(fault);
  return path ? el("a", { href: `#files/${encodeURI(path)}:${line}` }, whole) : el("div", {}, whole);
}

/** @param {File} file */
export function remove({ path, base }) {
  const causes = el("div", { className: "report", onclick: ({ target }) => target instanceof HTMLAnchorElement && causes.closest("dialog")?.close() });
  return modal(`Delete ${path}?`, [el("p", {}, "Its history can bring it back."), causes], "Delete", async () => {
    await ask("file_delete", { path, version: base.version }).catch((error) => {
      /** @type {{faults?: string[], users?: {kind: string, key: string, name: string}[]}} */
      const { faults = [], users = [] } = isRefusal(error, 422) ? error.details : {};
      if (users.length) fill(causes, el("b", {}, "First take it away from:"), ...users.map((user) => el("a", { href: addressOf(user) }, user.name)));
      else if (faults.some(isError)) fill(causes, el("b", {}, "Without it, the world would have these errors:"), ...faults.filter(isError).map(faultLink));
      else throw error;
      throw new Error("It was not deleted, because it is in use.");
    });
    keepDraft(`file/${path}`, null);
    world.dispatchEvent(new Event("changed"));
  });
}

/** @type {(file: File, restore: (text: string) => unknown, format?: Format) => Promise<void>} */
export async function showHistory(file, restore, { compare } = asLines) {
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
