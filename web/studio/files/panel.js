// The Files panel: a list of the world's files, and one of them open. #files/PATH:LINE leads here.
import { ask, link, me } from "../api.js";
import { attempt, button, el, fill, labelled, modal } from "../ui.js";
import { codeEditor } from "./code.js";
import { begin, discard, faultLink, faultsOf, isUnsaved, keep, parseFault, read, remove, resume, save, showHistory, stateOf, unsavedPaths } from "./editing.js";
import { examples } from "./examples.js";
import { record } from "./recorder.js";

const PAUSE_MS = 500;

const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;
const addressOf = (/** @type {string} */ path) => `#files/${encodeURI(path)}`;

/** @param {HTMLElement} element */
export function mount(element) {
  /** @type {import("./editing.js").File} */
  let file = { path: "", text: "", base: { text: "", version: "" } };
  let names = { files: /** @type {string[]} */ ([]), remembered: /** @type {string[]} */ ([]) };
  /** @type {(() => void) | undefined} */
  let stopRecording;
  let timer = 0;
  let openings = 0;
  let isCurrent = false; // another panel may change the same file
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
    if (isUnsaved(file)) attempt(saveOpen);
  };

  link.addEventListener("found", () => isCurrent && file.path && check());

  function showList() {
    const unsaved = unsavedPaths();
    const folderOf = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf("/") + 1);
    const paths = [...new Set([...names.files, ...unsaved, ...names.remembered])]
      .filter((path) => path.toLowerCase().includes(filter.value.toLowerCase()))
      .sort((a, b) => inOrder(folderOf(a), folderOf(b)) || inOrder(a, b));
    const rows = paths.flatMap((path, i) => {
      const [folder, isGone] = [folderOf(path), !unsaved.includes(path) && !names.files.includes(path)];
      const label = path.slice(folder.length) + (isGone ? " (deleted)" : unsaved.includes(path) ? " ●" : "");
      return [folder !== folderOf(paths[i - 1] ?? "") && el("h3", {}, folder.slice(0, -1)), el("a", { href: addressOf(path), title: path, className: isGone ? "gone" : "", ariaCurrent: path === file.path ? "page" : null }, label)];
    });
    fill(list, ...rows);
  }

  function showTools() {
    const isStory = file.path.endsWith(".story");
    fill(
      toolbar,
      el("b", {}, file.path),
      el("small", "grow", stateOf(file)),
      isStory && button(stopRecording ? "Stop recording" : "Record", toggleRecording),
      isStory && button("Run", () => runStories([file.path])),
      button("History", () => showHistory(file, editor.set), "quiet"),
      isUnsaved(file) && button("Discard", async () => (await discard(file)) && open(file.path), "quiet"),
      me.may.file_delete && !!file.base.version && !file.base.isReadOnly && button("Delete", async () => (await remove(file)) && open(file.path), "quiet"),
      Object.assign(button("Save", saveOpen, "primary"), { disabled: !isUnsaved(file) }),
    );
    showList();
  }

  /** @type {(lines: string[], heading?: string) => void} Each line is "FILE:LINE: text", or plain text. */
  function showReport(lines, heading) {
    editor.mark(lines.map(parseFault).filter(({ path }) => path === file.path));
    fill(report, !!heading && el("b", { className: "problem", role: "alert" }, heading), ...lines.map(faultLink));
  }

  async function check() {
    const { path, text, base } = file;
    if (base.isReadOnly || path.endsWith(".story")) return;
    const mine = timer;
    const faults = await faultsOf(file);
    if (mine === timer && path === file.path && text === file.text) showReport(faults);
  }

  /** @param {string} text */
  function edited(text) {
    file.text = text;
    attempt(() => keep(file));
    showTools();
    clearTimeout(timer);
    timer = window.setTimeout(check, PAUSE_MS);
  }

  async function saveOpen() {
    clearTimeout(timer);
    timer = -1; // a check that is under way has nothing to add
    await save(file, showReport).finally(() => editor.takeIn(file.text));
    names = await ask("file_list");
    showTools();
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
    else await startRecording();
    showTools();
  }

  async function startRecording() {
    const { path } = file;
    const { room } = await ask("story_start");
    if (stopRecording || path !== file.path) return; // a second click or another file came first
    stopRecording = record(room, (line) => editor.set(`${file.text.replace(/.$/, "$&\n")}${line}\n`));
  }

  function create() {
    const kinds = me.isConfined ? ["Region"] : Object.keys(examples);
    const kind = el("select", {}, ...kinds.map((name) => el("option", {}, name)));
    const name = el("input", { required: true, pattern: "[\\p{L}\\p{N}_]+" });
    return modal("New file", [labelled("Kind", kind), labelled("Name", name, "One word, such as lighthouse.")], "Create", async () => {
      const [path, text] = examples[kind.value].map((part) => part.replaceAll("NAME", name.value));
      await begin(path, text);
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
    file = resume(path, base);
    code.hidden = toolbar.hidden = false;
    empty.hidden = true;
    editor.open(path, file.text, !!base.isReadOnly);
    showTools();
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    if (!path.endsWith(".story")) showReport([]);
    if (file.text) check();
  }

  return {
    /** @param {string} route */
    async show(route) {
      const [path, line] = route.split(":");
      if (!line || path !== file.path || !isCurrent) await open(path);
      isCurrent = true;
      if (line) editor.goTo(Number(line));
    },
    hide: () => void (isCurrent = false),
  };
}
