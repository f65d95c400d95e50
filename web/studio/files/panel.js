// The Files panel: a list of the world's files, and one of them open. #files/PATH:LINE leads here.
import { ask, me, Refusal } from "../api.js";
import { world } from "../build.js";
import { keepDraft, listDrafts, recallDraft } from "../drafts.js";
import { attempt, button, el, fill, labelled, modal, reasonOf, toast } from "../ui.js";
import { codeEditor } from "./code.js";
import { combine, showDifference } from "./diff.js";
import { examples } from "./examples.js";
import { record } from "./recorder.js";

const PAUSE_MS = 500;

/** @typedef {{text: string, version: string, isReadOnly?: boolean}} Saved The version is "" if there is no file. */
/** @typedef {{path: string, text: string, base: Saved}} File */

/** @type {(error: unknown, status: number) => error is Refusal} */
const isRefusal = (error, status) => error instanceof Refusal && error.status === status;
const isUnsaved = (/** @type {File} */ { text, base }) => text !== base.text;
const keep = (/** @type {File} */ file) => keepDraft(`file/${file.path}`, isUnsaved(file) ? file : null);
const addressOf = (/** @type {string} */ path) => `#files/${encodeURI(path)}`;

/** @type {(path: string) => Promise<Saved>} */
const read = (path) => ask("file_read", { path }).catch((error) => (isRefusal(error, 404) ? { text: "", version: "" } : Promise.reject(error)));

/** @param {HTMLElement} element */
export function mount(element) {
  /** @type {File} */
  let file = { path: "", text: "", base: { text: "", version: "" } };
  let names = { files: /** @type {string[]} */ ([]), remembered: /** @type {string[]} */ ([]) };
  /** @type {(() => void) | undefined} */
  let stopRecording;
  let timer = 0;
  let openings = 0;
  const filter = el("input", { type: "search", placeholder: "Find a file", ariaLabel: "Find a file", oninput: showList });
  const [list, toolbar, code, report] = ["list", "toolbar", "code", "report"].map((name) => el("div", name));
  const editor = codeEditor(code, edited);
  const empty = el("p", "empty", "Choose a file, or make a new one from an example.");
  const runAll = me.may.story_run && button("Run all stories", () => runStories(names.files.filter((path) => /^tests\/.*\.story$/.test(path))));
  fill(element, el("nav", "sidebar", filter, list, runAll, button("New file", create)), el("div", "workspace", toolbar, empty, code, report));
  code.hidden = toolbar.hidden = true;
  element.onkeydown = (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (isUnsaved(file)) attempt(() => save(file));
  };

  function showList() {
    const unsaved = listDrafts("file/").map((key) => key.slice("file/".length));
    const paths = [...new Set([...names.files, ...unsaved, ...names.remembered])].filter((path) => path.includes(filter.value)).sort();
    const note = (/** @type {string} */ path) => (unsaved.includes(path) ? " ●" : names.files.includes(path) ? "" : " (deleted)");
    fill(list, ...paths.map((path) => el("a", { href: addressOf(path), title: path, ariaCurrent: path === file.path ? "page" : null }, path + note(path))));
  }

  function showTools() {
    const isStory = file.path.endsWith(".story");
    const state = file.base.isReadOnly ? "Written by the server" : isUnsaved(file) ? "Not saved" : file.base.version ? "Saved" : "No such file";
    fill(
      toolbar,
      el("b", {}, file.path),
      el("small", "grow", state),
      isStory && button(stopRecording ? "Stop recording" : "Record", toggleRecording),
      isStory && button("Run", () => runStories([file.path])),
      button("History", showHistory, "quiet"),
      isUnsaved(file) && button("Discard", discard, "quiet"),
      me.may.file_delete && !!file.base.version && !file.base.isReadOnly && button("Delete", remove, "quiet"),
      Object.assign(button("Save", () => save(file), "primary"), { disabled: !isUnsaved(file) }),
    );
    showList();
  }

  /** @param {string[]} lines Each is "FILE:LINE: text", or plain text. */
  function showReport(lines) {
    const faults = lines.map((whole) => {
      const [, path, line = "1", text] = /^([^:|]+\.\w+)(?::(\d+))?: (.*)/.exec(whole) ?? [];
      return { whole, path, line: Number(line), text };
    });
    editor.mark(faults.filter(({ path }) => path === file.path));
    fill(report, ...faults.map(({ whole, path, line }) => (path ? el("a", { href: `${addressOf(path)}:${line}` }, whole) : el("div", {}, whole))));
  }

  async function check() {
    const { path, text, base } = file;
    if (base.isReadOnly || path.endsWith(".story")) return;
    const { faults } = await ask("file_check", { path, text }).catch((error) => ({ faults: [reasonOf(error)] }));
    if (path === file.path && text === file.text) showReport(faults);
  }

  /** @param {string} text */
  function edited(text) {
    file.text = text;
    attempt(() => keep(file));
    showTools();
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE_MS);
  }

  /** @type {(saving: File) => Promise<void>} */
  async function save(saving) {
    const { path, text, base } = saving;
    try {
      const { version, faults } = await ask("file_save", { path, version: base.version, text });
      saving.base = { text, version };
      keep(saving);
      showReport(faults);
      toast(`Saved ${path}.`);
      world.dispatchEvent(new Event("changed"));
      names = await ask("file_list");
      showTools();
    } catch (error) {
      if (isRefusal(error, 409)) return reconcile(saving, { text: error.details.text, version: error.details.version });
      if (error instanceof Refusal) showReport(error.details.faults ?? []);
      throw error;
    }
  }

  /** @type {(saving: File, theirs: Saved) => Promise<void>} */
  async function reconcile(saving, theirs) {
    const both = combine(saving.base.text, saving.text, theirs.text);
    const advice = both === null ? "You changed the same lines. If you save yours, theirs is kept in the history." : "You changed other lines, so both can be kept.";
    const content = [el("h3", {}, "Their changes"), showDifference(saving.base.text, theirs.text), el("h3", {}, "Yours"), showDifference(saving.base.text, saving.text), el("p", {}, advice)];
    if (!(await modal("Someone else has changed this file", content, both === null ? "Replace theirs" : "Keep both", () => {}))) return;
    Object.assign(saving, { base: theirs, text: both ?? saving.text });
    if (saving === file) editor.set(file.text);
    await save(saving);
  }

  async function discard() {
    const base = await read(file.path);
    await modal("Discard your changes?", [showDifference(base.text, file.text)], "Discard", () => {
      file.base = base;
      editor.set(base.text);
      edited(base.text);
    });
  }

  function remove() {
    return modal(`Delete ${file.path}?`, [el("p", {}, "Its history can bring it back.")], "Delete", async () => {
      await ask("file_delete", { path: file.path, version: file.base.version });
      keepDraft(`file/${file.path}`, null);
      world.dispatchEvent(new Event("changed"));
      await open(file.path);
    });
  }

  async function showHistory() {
    const { path } = file;
    /** @type {{earlier: string[]}} */
    const { earlier } = await ask("file_history", { path });
    if (!earlier.length) return toast("This file has no earlier versions.");
    const options = earlier.reverse().map((value) => el("option", { value }, `Before ${value.replace(/^\d+-/, "")}'s change of ${new Date(parseInt(value)).toLocaleString()}`));
    const [choice, shown] = [el("select", { onchange: () => attempt(preview) }, ...options), el("div")];
    let text = file.text;
    async function preview() {
      ({ text } = await ask("file_read", { path, earlier: choice.value }));
      fill(shown, showDifference(file.text, text));
    }
    await preview();
    await modal("Earlier versions", [labelled("Version", choice), shown], "Put it in the editor", () => editor.set(text));
  }

  /** @param {string[]} paths */
  async function runStories(paths) {
    const lines = [];
    for (const path of paths) {
      showReport([...lines, `Playing ${path}…`]);
      const { text } = path === file.path ? file : await read(path);
      const outcome = await ask("story_run", { path, text });
      lines.push(...(outcome.passed ? [`✓ ${path} passed`] : outcome.report.trimEnd().split("\n")));
    }
    showReport(lines);
  }

  async function toggleRecording() {
    if (stopRecording) stopRecording = void stopRecording();
    else stopRecording = await record((line) => editor.set(`${file.text.replace(/.$/, "$&\n")}${line}\n`));
    showTools();
  }

  function create() {
    const kinds = me.isConfined ? ["Region"] : Object.keys(examples);
    const kind = el("select", {}, ...kinds.map((name) => el("option", {}, name)));
    const name = el("input", { required: true, pattern: "[\\p{L}\\p{N}_]+" });
    return modal("New file", [labelled("Kind", kind), labelled("Name", name, "One word, such as lighthouse.")], "Create", async () => {
      const [path, text] = examples[kind.value].map((part) => part.replaceAll("NAME", name.value));
      const base = await read(path);
      if (base.version || recallDraft(`file/${path}`)) throw new Error(`There is a ${path} already.`);
      keep({ path, text, base });
      location.hash = addressOf(path);
    });
  }

  /** @param {string} path */
  async function open(path) {
    const mine = ++openings;
    const [listed, base] = await Promise.all([ask("file_list"), path ? read(path) : undefined]);
    if (mine !== openings) return;
    names = listed;
    if (!base) return showList();
    stopRecording = void stopRecording?.();
    /** @type {File | null} */
    const draft = path === file.path && isUnsaved(file) && base.version ? file : recallDraft(`file/${path}`);
    file = draft && draft.text !== base.text ? draft : { path, text: base.text, base };
    keep(file);
    code.hidden = toolbar.hidden = false;
    empty.hidden = true;
    editor.open(path, file.text, !!base.isReadOnly);
    showTools();
    if (!path.endsWith(".story")) showReport([]);
    if (file.text) check();
  }

  return {
    /** @param {string} route */
    async show(route) {
      const [path, line] = route.split(":");
      if (!line || path !== file.path) await open(path);
      if (line) editor.goTo(Number(line));
    },
  };
}
