// The quests' panel, at #quests/KEY: a form made from the declaration of data/quests.yaml.
import { ask, Refusal } from "./api.js";
import { focus, keyFrom } from "./build.js";
import { control, framed, table } from "./controls.js";
import { keepDraft, listDrafts, recallDraft } from "./drafts.js";
import { styles } from "./form.js";
import { attempt, button, el, fill, labelled, modal, reasonOf, toast } from "./ui.js";
import { editYaml, isSame } from "./yaml-edit.js";

/** @typedef {import("./controls.js").Declaration} Declaration */
/** @typedef {Record<string, any>} Quest */

const PATH = "data/quests.yaml";
const DRAFTS = "quest/";
const USUAL = ["name", "description", "steps", "auto_finish", "rewards"];
/** @type {Record<string, Partial<Declaration>>} */
const WORDING = { description: { type: "markup" }, steps: { more: "It is done when…" } };

async function readFile() {
  const { text, version } = await ask("file_read", { path: PATH }).catch((error) => {
    if (error instanceof Refusal && error.status === 404) return { text: "", version: "" };
    throw error;
  });
  /** @type {Record<string, Quest>} */
  const quests = { ...(text.trim() ? (await ask("parse", { text })).value : {}) };
  return { text, version, quests };
}

/** Somebody has changed the quest since its form was opened. */
class Conflict extends Error {
  /** @param {Quest | undefined} theirs */
  constructor(theirs) {
    super(`Somebody has ${theirs ? "changed" : "deleted"} this quest while you were editing it. Yours is not saved.`);
    this.theirs = theirs;
  }
}

/**
 * Others' changes to other quests are kept.
 * @param {string} key
 * @param {Quest | undefined} seen
 * @param {Quest | undefined} quest
 */
async function saveQuest(key, seen, quest) {
  const { text, version, quests } = await readFile();
  if (!isSame(quests[key], seen)) throw new Conflict(quests[key]);
  const wanted = { ...quests, [key]: quest };
  const edited = editYaml(text, quests, wanted);
  const read = await ask("parse", { text: edited }).catch(() => null);
  const asRead = await ask("parse", { text: JSON.stringify(wanted) });
  if (!read || !isSame(read.value ?? {}, asRead.value)) throw new Error(`This form cannot change ${PATH} as it is laid out. Edit it under Files.`);
  try {
    return await ask("file_save", { path: PATH, text: edited, version });
  } catch (error) {
    const faults = error instanceof Refusal && error.details.faults;
    throw faults ? new Error(`Not saved:\n${inPlainWords(faults)}`) : error;
  }
}

/** @param {string[]} faults */
const inPlainWords = (faults) => faults.map((line) => line.replace(/^data\/quests\.yaml(:\d+)?: (warning: )?/, "")).join("\n");

/**
 * @param {Declaration} declaration
 * @param {Quest} quest
 */
function questControl({ fields = [] }, quest) {
  /** @type {(field: Declaration) => Declaration} */
  const placed = (field) => ({ ...field, putIn: focus.room || undefined, fields: field.fields?.map(placed) });
  const usual = USUAL.flatMap((name) => fields.filter((field) => field.name === name)).map(placed);
  const parts = usual.map((field) => control({ ...field, ...WORDING[field.name] }, quest[field.name]));
  const rest = table({ name: "", type: "table", fields: fields.filter(({ name }) => !USUAL.includes(name)) }, quest, 0);
  return {
    element: el("div", "fields", ...parts.map(({ element }, i) => framed(usual[i], element)), rest.element),
    /** @returns {Quest} */
    read: () => JSON.parse(JSON.stringify({ ...Object.fromEntries(USUAL.map((name) => [name, undefined])), ...rest.read(), ...Object.fromEntries(parts.map(({ read }, i) => [usual[i].name, read()])) })),
  };
}

/** @param {HTMLElement} panel */
export async function mount(panel) {
  await styles;
  /** @type {Record<string, Quest>} */
  let quests = {};
  let selected = "";
  const names = el("nav", { className: "list", ariaLabel: "Quests" });
  const page = el("div", "page");
  fill(panel, el("div", "sidebar", names, button("+ New quest", create, "primary")), page);

  const allKeys = () => [...new Set([...Object.keys(quests), ...listDrafts(DRAFTS).map((key) => key.slice(DRAFTS.length))])];

  function create() {
    const name = el("input", { required: true, placeholder: "The Lost Oar" });
    return modal("A new quest", [labelled("Name", name)], "Begin", () => {
      let key = keyFrom(name.value);
      for (let number = 2; allKeys().includes(key); number++) key = `${keyFrom(name.value)}_${number}`;
      keepDraft(DRAFTS + key, { quest: { name: name.value.trim(), steps: [{}], auto_finish: true } });
      location.hash = `#quests/${key}`;
    });
  }

  function list() {
    const links = allKeys().map((key) => {
      const draft = recallDraft(DRAFTS + key);
      return el("a", { href: `#quests/${key}`, ariaCurrent: key === selected ? "true" : null }, `${(draft?.quest ?? quests[key]).name ?? key}`, !!draft && el("small", {}, " · not saved"));
    });
    fill(names, ...links);
  }

  /**
   * @param {string} key
   * @param {Declaration} declaration
   */
  function showForm(key, declaration) {
    const draft = recallDraft(DRAFTS + key);
    /** @type {Quest | undefined} */
    let seen = draft ? draft.seen : quests[key];
    const stored = questControl(declaration, seen ?? {}).read();
    const editor = questControl(declaration, draft?.quest ?? seen);
    const notice = el("div", { className: "notice", role: "alert" });
    /** What the controls have merely put in another shape stays as the file has it. */
    const edited = () => Object.fromEntries(Object.entries(editor.read()).map(([name, value]) => [name, isSame(value, stored[name]) ? seen?.[name] : value]));
    const keep = () => (keepDraft(DRAFTS + key, isSame(editor.read(), stored) ? null : { seen, quest: editor.read() }), list());
    const discard = () => (keepDraft(DRAFTS + key, null), show(key));

    async function save() {
      try {
        const { auto_finish, steps } = editor.read();
        if (auto_finish && !steps?.length) throw new Error("Not saved: with no steps, it would finish as soon as it starts. Fill in a step, or untick Auto finish.");
        const { faults = [] } = await saveQuest(key, seen, edited());
        await discard();
        const warnings = faults.filter((/** @type {string} */ line) => line.startsWith(PATH));
        toast(["Saved. A conversation can now start it.", inPlainWords(warnings)].join("\n").trim());
      } catch (error) {
        fill(notice, el("p", {}, reasonOf(error)));
        if (!(error instanceof Conflict)) return;
        const keepMine = () => {
          const mine = edited();
          keepDraft(DRAFTS + key, { seen: (seen = error.theirs), quest: mine });
          return saveQuest(key, seen, mine).then(discard);
        };
        const differing = declaration.fields?.filter(({ name }) => !isSame(error.theirs?.[name], seen?.[name])) ?? [];
        const theirs = differing.map((field) => framed({ ...field, about: "" }, control(field, error.theirs?.[field.name]).element));
        notice.append(el("blockquote", { inert: true, className: "stack" }, ...theirs), el("div", "row", button("Keep mine", keepMine), button("Use theirs", discard)));
      }
    }

    const remove = () => modal("Delete this quest?", [el("p", {}, "Files keeps the earlier versions.")], "Delete", () => saveQuest(key, seen, undefined).then(discard));
    const title = el("header", {}, el("small", {}, "Quest · ", el("code", {}, key)), el("h2", {}, `${(draft?.quest ?? seen).name ?? key}`));
    const footer = el("footer", "row", button("Save", save, "primary"), button("Discard changes", discard), el("span", "grow"), !!seen && button("Delete…", remove, "danger"));
    fill(page, el("div", { className: "form", role: "form", ariaLabel: "Quest", oninput: keep, onchange: keep }, title, editor.element, el("div", "sticky-end", notice, footer)));
  }

  /** @param {string} key */
  async function show(key) {
    selected = key;
    /** @type {[{quests: Record<string, Quest>}, {declarations: Declaration[]}]} */
    const [file, { declarations }] = await Promise.all([readFile(), ask("declarations")]);
    if (key !== selected) return;
    quests = file.quests;
    list();
    const declaration = declarations.findLast(({ on, fields }) => on === "data/quests" && fields);
    if (declaration && allKeys().includes(key)) return showForm(key, declaration);
    const about = "A quest is a list of steps, with a reward at the end. Write it here, and then have a character's conversation start it.";
    fill(page, el("div", "empty", el("h2", {}, "Quests"), declaration ? about : "This world's rules declare no quests."));
  }

  return { show: (/** @type {string} */ key) => attempt(() => show(key)) };
}
