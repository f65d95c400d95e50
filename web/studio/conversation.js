// Gives a character its first conversation, which the graph of dialogs then takes further.
import { ask } from "./api.js";
import { build } from "./build.js";
import { isOffered } from "./panels.js";
import { picker } from "./picker.js";
import { el, labelled, modal } from "./ui.js";

/**
 * @param {string} greeting
 * @param {string | undefined} quest
 * @param {string} errand
 */
function firstDialog(greeting, quest, errand) {
  const goodbye = { text: "Goodbye.", exit: true };
  if (!quest) return { start: { text: greeting, choices: [goodbye] } };
  const offer = { text: "Can I help?", condition: { quest_new: quest }, view: "errand" };
  const report = { text: "It is done.", condition: { quest_ready: quest }, finish_quest: quest, view: "thanks" };
  return {
    start: { text: greeting, choices: [offer, report, goodbye] },
    errand: { text: errand, choices: [{ text: "I'll do it.", start_quest: quest, exit: true }, { text: "Not now.", exit: true }] },
    thanks: { text: "Thank you!", exit: true },
  };
}

/** @param {string} stem */
async function freeName(stem) {
  /** @type {{found: {key: string}[]}} */
  const { found } = await ask("search", { type: "dialog", text: stem });
  let name = stem;
  for (let number = 2; found.some(({ key }) => key === name); number++) name = `${stem}_${number}`;
  return name;
}

/** @param {import("./field.js").Thing} character */
export function newConversation({ kind, key, name, fields }) {
  /** @type {string | undefined} */
  let quest;
  /** @type {string | undefined} Once the file is saved, so that a second try makes no second file. */
  let dialog;
  const greeting = el("input", { required: true, placeholder: "Good day to you." });
  const errand = el("input", { placeholder: "The tide took my oar. Will you find it?" });
  const asking = Object.assign(labelled("How they ask", errand), { hidden: true });
  /** @param {string | undefined} chosen */
  const choose = (chosen) => (asking.hidden = !(errand.required = !!(quest = chosen)));
  const content = [
    labelled("Their greeting", greeting),
    labelled("A quest that they offer", picker("data/quests", undefined, choose, { label: "A quest that they offer", placeholder: "None" }), "Choose one, or type a name to make a new one."),
    asking,
  ];
  return modal(`A conversation with ${name}`, content, "Write it", async () => {
    if (!dialog) {
      const free = await freeName(key);
      const text = `${JSON.stringify(firstDialog(greeting.value, quest, errand.value), null, 2)}\n`;
      await ask("file_save", { path: `dialogs/${free}.json`, text, version: "" });
      dialog = free;
    }
    await build(`give ${name} a conversation`, [{ do: "set", kind, key, field: "dialog", text: JSON.stringify(dialog), seen: fields.dialog.version }]);
    if (isOffered("dialogs")) location.hash = `#dialogs/${dialog}`;
  });
}
