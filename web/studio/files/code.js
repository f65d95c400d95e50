// CodeMirror, with faults at their lines and the API completed.
import { ask } from "../api.js";
import { el, useStyles } from "../ui.js";
import { fileStyles } from "./conflict.js";

/** @type {Record<string, string>} */
const MODES = { lua: "lua", yaml: "yaml", yml: "yaml" };

await Promise.all([
  useStyles("/studio/codemirror.css"),
  fileStyles,
  new Promise((onload, onerror) => document.head.append(el("script", { src: "/studio/codemirror.js", onload, onerror }))),
]);
const { CodeMirror } = /** @type {any} */ (window);
/** @type {{words: {owner: string, name: string, form?: string, about?: string}[]}} */
const { words } = await ask("file_words");

/** @param {any} editor */
function hint(editor) {
  const to = editor.getCursor();
  const [, before = "", mark, typed] = /(?:(\w+)([.:]))?(\w*)$/.exec(editor.getLine(to.line).slice(0, to.ch)) ?? [];
  const named = words.some(({ owner }) => owner === before) ? [before] : ["property", "handler"];
  const owners = editor.getOption("mode") !== "lua" ? ["attribute"] : mark === ":" ? ["Entity"] : mark ? named : ["type", "attribute"];
  const list = words
    .filter(({ owner, name }) => owners.includes(owner) && name?.startsWith(typed) && name !== typed)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ name, form, about }) => ({
      text: name,
      render: (/** @type {HTMLElement} */ row) => row.append(name, el("small", {}, ` ${form ?? ""}`), el("div", {}, about?.replaceAll("`", ""))),
    }));
  return { list, from: { line: to.line, ch: to.ch - typed.length }, to };
}

/**
 * @param {HTMLElement} parent
 * @param {(text: string) => void} onedit
 */
export function codeEditor(parent, onedit) {
  const complete = () => editor.showHint({ hint, completeSingle: false });
  const editor = CodeMirror(parent, {
    lineNumbers: true,
    lineWrapping: true,
    matchBrackets: true,
    screenReaderLabel: "The file's text",
    extraKeys: { Tab: "indentMore", "Shift-Tab": "indentLess", "Ctrl-Space": complete, "Ctrl-/": "toggleComment", Esc: () => editor.getInputField().blur() },
  });
  /** @type {any[]} */
  let notes = [];
  editor.on("changes", () => onedit(editor.getValue()));
  editor.on("inputRead", (/** @type {any} */ _, /** @type {any} */ { text }) => editor.getOption("mode") === "lua" && /^[.:]$/.test(text[0]) && complete());
  new ResizeObserver(() => editor.refresh()).observe(parent);
  return {
    /** @type {(path: string, text: string, isReadOnly: boolean) => void} */
    open(path, text, isReadOnly) {
      editor.swapDoc(CodeMirror.Doc(text));
      editor.setOption("mode", MODES[path.split(".").at(-1) ?? ""] ?? null);
      editor.setOption("readOnly", isReadOnly);
    },
    /** @param {string} text */
    set: (text) => text !== editor.getValue() && editor.setValue(text),
    /** @param {string} text It may have other people's changes in it, which undoing must not take out. */
    takeIn(text) {
      if (text === editor.getValue()) return;
      const cursor = editor.getCursor();
      editor.setValue(text);
      editor.setCursor(cursor);
      editor.clearHistory();
    },
    /** @param {number} line */
    goTo(line) {
      editor.refresh();
      editor.setSelection({ line: line - 1, ch: 0 }, { line: line - 1 });
      editor.scrollIntoView(null, 150);
      editor.focus();
    },
    /** @param {{line: number, text: string}[]} faults */
    mark(faults) {
      for (const note of notes) note.clear();
      notes = faults.map(({ line, text }) =>
        editor.addLineWidget(Math.min(line, editor.lineCount()) - 1, el("div", text.startsWith("warning") ? "fault mild" : "fault", text)),
      );
    },
  };
}
