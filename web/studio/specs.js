// What a thing's form has in it: the server's own fields, and the attributes that scripts declare.
import { spawnsControl, withoutServersIds } from "./spawns.js";
import { el } from "./ui.js";

/** @typedef {import("./field.js").Spec} Spec */
/** @typedef {import("./field.js").Thing} Thing */

const ATTRIBUTE = "attributes.";

/**
 * The stock logics that a builder is likeliest to want, in a builder's words. Others are found by name.
 * @type {Record<string, Record<string, string>>}
 */
export const BEHAVIOURS = {
  "character template": { shop: "Keeps a shop", wander: "Wanders", chatter: "Mutters", aggressive: "Attacks on sight", guard: "Guards an exit", quest_giver: "Gives a quest" },
  "item template": { container: "Holds things", light: "Gives light", fixture: "Cannot be taken", quest_giver: "Gives a quest" },
  room: { dark: "Is dark", peaceful: "Allows no fighting", healing: "Heals", quest_giver: "Gives a quest" },
  region: { reset: "Resets" },
};

/**
 * @param {string} field
 * @param {string} type
 * @param {string} about
 * @param {Partial<Spec>} [more]
 * @returns {Spec}
 */
function own(field, type, about, more) {
  return { field, name: field, type, about, encode: type === "text" || type === "markup" ? String : undefined, ...more };
}

/**
 * @param {boolean} isRoom
 * @param {string} label
 */
const spawns = (isRoom, label) =>
  own("spawns", "", "", { label, control: (value) => spawnsControl(value ?? [], isRoom), encode: (value) => JSON.stringify(withoutServersIds(value)) });

/**
 * The fields that are always shown, and those that are put away.
 * @param {Thing} thing
 * @returns {{usual: Spec[], rare: Spec[]}}
 */
export function ownSpecs({ kind }) {
  const usual = [own("name", "text", ""), own("description", "markup", "")];
  const commands = own("commands", "list of command", "Commands that only those near it can use");
  const keywords = own("keywords", "list of text", "More words that players may call it by");
  if (kind === "room") return { usual: [...usual, spawns(true, "Who and what is here")], rare: [commands] };
  if (kind === "region") return { usual: [...usual, own("open", "boolean", "Until it is, only builders may enter", { label: "Open to players" })], rare: [commands] };
  if (kind === "portal") return { usual, rare: [keywords, commands] };
  const isItem = kind === "item template";
  const holds = spawns(false, isItem ? "Starts with, inside" : "Carries");
  return {
    usual: isItem ? usual : [...usual, own("dialog", "dialog", "What it says when a player talks to it", { label: "Conversation" }), holds],
    rare: [
      own("room_line", "text", "A sentence that stands for it in the room's description", { label: "Seen in a room as" }),
      own("plural", "text", "Only if the usual rule gets it wrong"),
      keywords,
      own("extends", kind, "It gets from that whatever it does not set itself", { label: "Based on" }),
      ...(isItem ? [own("stackable", "boolean", "Many of it make one heap, as coins do"), holds] : []),
      commands,
    ],
  };
}

/**
 * A table that nothing declares is edited as YAML, which loses nothing of it.
 * @param {string} name
 * @param {any} value
 * @returns {Spec}
 */
export function undeclaredSpec(name, value) {
  const spec = { field: ATTRIBUTE + name, name, type: typeof value === "boolean" ? "boolean" : "any" };
  if (typeof value !== "object" || value === null) return spec;
  /** @param {string} [yaml] */
  function control(yaml = "") {
    const element = el("textarea", { className: "code", ariaLabel: name, value: yaml, spellcheck: false });
    return { element, read: () => element.value.trim() || undefined };
  }
  return { ...spec, control, encode: String, decode: ({ yaml }) => yaml };
}

/**
 * One for each name. As on the server, a world's declaration wins over a stock one, and then a logic's.
 * @param {Thing} thing
 * @returns {Spec[]}
 */
export function attributeSpecs(thing) {
  /** @param {import("./controls.js").Declaration} declaration */
  const rank = ({ source, logic }) => (source?.startsWith("stock/") ? 0 : 2) + (logic ? 1 : 0);
  /** @type {Map<string, Spec>} */
  const specs = new Map();
  const kind = thing.kind.split(" ")[0];
  for (const declaration of thing.declarations) {
    const { name, on, type } = declaration;
    const rival = specs.get(name);
    const isOfKind = !declaration.logic || !on || on.includes(kind) || !/character|item|room|portal|region/.test(on);
    if (type && isOfKind && !("path" in declaration) && (!rival || rank(declaration) > rank(rival)))
      specs.set(name, { ...declaration, field: ATTRIBUTE + name, putIn: thing.paths[0]?.from });
  }
  for (const [field, { value }] of Object.entries(thing.fields)) {
    const name = field.slice(ATTRIBUTE.length);
    if (field.startsWith(ATTRIBUTE) && value !== null && !specs.has(name)) specs.set(name, undeclaredSpec(name, value));
  }
  return [...specs.values()];
}
