// The quests' panel, at #quests/KEY: a form made from the declaration of data/quests.yaml.
import { ask, Refusal } from "./api.js";
import { focus, inWords, keyFrom } from "./build.js";
import { control, framed, table } from "./controls.js";
import { keepDraft, listDrafts, recallDraft } from "./drafts.js";
import { isError, parseFault, read } from "./files/editing.js";
import { styles } from "./form.js";
import { reconcileValues } from "./outline.js";
import { attempt, button, el, fill, labelled, modal, reasonOf, toast } from "./ui.js";
import { editYaml, isSame } from "./yaml-edit.js";

/** @typedef {import("./controls.js").Declaration} Declaration */
/** @typedef {Record<string, any>} Quest */

const PATH = "data/quests.yaml";
const DRAFTS = "quest/";
const NO_QUESTS = "This world's rules declare no quests.";
const USUAL = ["name", "description", "steps", "auto_finish", "rewards"];
/** @type {Record<string, Partial<Declaration>>} */
const WORDING = { description: { type: "markup" }, steps: { more: "It is done when…" } };

async function readFile() {
  const { text, version } = await read(PATH);
  /** @type {Record<string, Quest>} */
  const quests = { ...(text.trim() ? (await ask("parse", { text })).value : {}) };
  return { text, version, quests };
}

async function readDeclaration() {
  /** @type {{declarations: Declaration[]}} */
  const { declarations } = await ask("declarations");
  return declarations.findLast(({ on, fields }) => on === "data/quests" && fields);
}

/** @type {(name: string, quests: Record<string, Quest>) => string} */
function freeKey(name, quests) {
  let key = keyFrom(name);
  for (let number = 2; key in quests || recallDraft(DRAFTS + key); number++) key = `${keyFrom(name)}_${number}`;
  return key;
}

/** @type {(seen: Quest | undefined, mine: Quest | undefined, theirs: Quest | undefined) => Promise<Quest | undefined>} */
async function withTheirs(seen, mine, theirs) {
  if (!mine && theirs) throw new Error("Someone else has changed this quest, so it was not deleted. Open it again to see how.");
  if (!mine || !theirs) return mine;
  const merged = await reconcileValues("this quest", seen, mine, theirs);
  if (!merged) throw new Error("Not saved, because someone else has changed this quest. Your changes are still here.");
  return merged;
}

/**
 * A conversation that names a missing quest is only warned of, so saving would not refuse.
 * @param {string} key
 * @param {string} without The file's text.
 */
async function refuseIfNamed(key, without) {
  /** @type {{faults: string[]}} */
  const { faults } = await ask("file_check", { path: PATH, text: without });
  const places = faults.map(parseFault).filter(({ text }) => text?.includes(`"${key}"`) && text.includes(PATH));
  if (places.length) throw new Error(`It was not deleted, because it is in use. First take it out of: ${[...new Set(places.map(({ path }) => path))].join(", ")}`);
}

/**
 * Others' changes are kept. Resolves to the file's warnings.
 * @param {string} key
 * @param {Quest | undefined} seen
 * @param {Quest | undefined} quest
 * @returns {Promise<string>}
 */
async function saveQuest(key, seen, quest) {
  if (quest?.auto_finish && !quest.steps?.length) throw new Error("Not saved: with no steps, it would finish as soon as it starts. Fill in a step, or untick Auto finish.");
  const { text, version, quests } = await readFile();
  if (!isSame(quests[key], seen)) return saveQuest(key, quests[key], await withTheirs(seen, quest, quests[key]));
  const wanted = { ...quests, [key]: quest };
  const edited = editYaml(text, quests, wanted);
  const parsed = await ask("parse", { text: edited }).catch(() => null);
  const asRead = await ask("parse", { text: JSON.stringify(wanted) });
  if (!parsed || !isSame(parsed.value ?? {}, asRead.value)) throw new Error(`This form cannot change ${PATH} as it is laid out. Edit it under Files.`);
  if (!quest) await refuseIfNamed(key, edited);
  const { faults } = await ask("file_save", { path: PATH, text: edited, version }).catch((error) => {
    const errors = error instanceof Refusal ? (error.details.faults ?? []).filter(isError) : [];
    throw errors.length ? new Error(`${quest ? "Not saved" : "Not deleted"}:\n${inFormsWords(errors)}`) : error;
  });
  return inFormsWords(faults);
}

/** @param {string[]} faults */
const inFormsWords = (faults) =>
  faults.map(parseFault).map(({ whole, path, text }) => (path === PATH ? text.replace(/^(?:warning: )?"(?:[\w.]+\.)?(\w+)"/, (_, name) => `“${inWords(name)}”`) : whole)).join("\n");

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

/** @param {string} name */
const firstDraft = (name) => ({ name: name.trim(), steps: [{}], auto_finish: true });

/**
 * Makes one from wherever a quest is picked.
 * @param {string} name
 * @returns {Promise<{key: string, name: string} | undefined>}
 */
export async function newQuest(name) {
  const declaration = await readDeclaration();
  if (!declaration) throw new Error(NO_QUESTS);
  const editor = questControl(declaration, firstDraft(name));
  let made;
  await modal("A new quest", [editor.element], "Make it", async () => {
    const quest = editor.read();
    if (!quest.name) throw new Error("Give it a name.");
    const key = freeKey(quest.name, (await readFile()).quests);
    await saveQuest(key, undefined, quest);
    made = { key, name: quest.name };
  });
  return made;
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
      const key = freeKey(name.value, quests);
      keepDraft(DRAFTS + key, { quest: firstDraft(name.value) });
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
    const seen = draft ? draft.seen : quests[key];
    const stored = questControl(declaration, seen ?? {}).read();
    const editor = questControl(declaration, draft?.quest ?? seen);
    const notice = el("div", { className: "notice", role: "alert" });
    /** What the controls have merely put in another shape stays as the file has it. */
    const edited = () => Object.fromEntries(Object.entries(editor.read()).map(([name, value]) => [name, isSame(value, stored[name]) ? seen?.[name] : value]));
    const keep = () => (keepDraft(DRAFTS + key, isSame(editor.read(), stored) ? null : { seen, quest: editor.read() }), list());
    const discard = () => (keepDraft(DRAFTS + key, null), show(key));

    async function save() {
      try {
        const warnings = await saveQuest(key, seen, JSON.parse(JSON.stringify(edited())));
        await discard();
        toast(`Saved. A conversation can now start it.\n${warnings}`.trim());
      } catch (error) {
        fill(notice, el("p", {}, reasonOf(error)));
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
    const [file, declaration] = await Promise.all([readFile(), readDeclaration()]);
    if (key !== selected) return;
    quests = file.quests;
    list();
    if (declaration && allKeys().includes(key)) return showForm(key, declaration);
    const about = "A quest is a list of steps, with a reward at the end. Write it here, and then have a character's conversation start it.";
    fill(page, el("div", "empty", el("h2", {}, "Quests"), declaration ? about : NO_QUESTS));
  }

  return { show: (/** @type {string} */ key) => attempt(() => show(key)) };
}
