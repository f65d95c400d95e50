// The panel of characters and items. Its addresses are #things/character/KEY and #things/item/KEY.
import { ask, me } from "./api.js";
import { addressOf, build, focus, undo, world } from "./build.js";
import { newConversation } from "./conversation.js";
import { newTemplate } from "./create.js";
import { Form, styles } from "./form.js";
import { isOffered } from "./panels.js";
import { picker } from "./picker.js";
import { attempt, button, el, fill, labelled, modal, toast } from "./ui.js";

/** @typedef {import("./field.js").Thing} Thing */

/** @param {Thing} thing */
function place({ kind, key, name }) {
  /** @type {string | undefined} */
  let room = focus.room || undefined;
  return modal(`Put ${name} in a room`, [labelled("Room", picker("room", room, (chosen) => (room = chosen), { label: "Room" }))], "Put it there", async () => {
    if (!room) throw new Error("Choose a room.");
    await build(`place ${name}`, [{ do: "place", kind, key, room, every: "5m" }]);
    toast("It is there now.");
  });
}

/** @param {Thing} thing */
function actions(thing) {
  const dialog = thing.fields.dialog.value;
  const converse = dialog ? button("Edit its conversation", () => (location.hash = `#dialogs/${dialog}`)) : button("Write a conversation…", () => newConversation(thing));
  const mayConverse = thing.kind === "character template" && (dialog ? isOffered("dialogs") : me.may.file_save && !me.isConfined);
  return { top: [el("div", "row", button("Put one in a room…", () => place(thing)), mayConverse && converse)] };
}

/** @param {HTMLElement} panel */
export async function mount(panel) {
  await styles;
  let selection = { kind: "character template", key: "" };
  let searches = 0;
  /** @type {Form | undefined} */
  let form;
  const kinds = el("div", "pair");
  const filter = el("input", { type: "search", placeholder: "Find by name…", ariaLabel: "Find by name", oninput: () => attempt(list) });
  const names = el("nav", { className: "list", ariaLabel: "Found" });
  const page = el("div", "page");
  const make = button("", create, "primary grow");
  fill(panel, el("div", "sidebar", kinds, filter, names, el("div", "row", make, button("Undo", undo))), page);

  async function create() {
    const { kind } = selection;
    const made = await newTemplate(kind, "", focus.room);
    if (made) location.hash = addressOf({ kind, key: made.key });
  }

  async function list() {
    const mine = ++searches;
    const { kind, key: selected } = selection;
    /** @type {{found: {key: string, name: string}[], count: number}} */
    const { found, count } = await ask("search", { type: kind, text: filter.value.trim(), near: focus.region });
    if (mine !== searches) return;
    const hadFocus = names.contains(document.activeElement);
    const hasNamesake = (/** @type {string} */ name) => found.filter((other) => other.name === name).length > 1;
    const links = found.map(({ key, name }) => el("a", { href: addressOf({ kind, key }), title: key, ariaCurrent: key === selected ? "true" : null }, name, hasNamesake(name) && el("small", {}, ` ${key}`)));
    fill(names, ...links, count > found.length && el("small", {}, `${count - found.length} more. Type to narrow them down.`), !count && el("small", {}, "None."));
    if (hadFocus) links.find((link) => link.ariaCurrent)?.focus();
  }

  const refresh = () => Promise.all([list(), form?.refresh()]);
  world.addEventListener("changed", () => panel.hidden || attempt(refresh));

  return {
    /** @param {string} route */
    async show(route) {
      const [word, ...key] = route.split("/");
      const what = word === "item" ? "item" : "character";
      selection = { kind: `${what} template`, key: key.join("/") };
      make.textContent = `+ New ${what}`;
      const tab = (/** @type {string} */ each, /** @type {string} */ label) => Object.assign(button(label, () => (location.hash = `#things/${each}`)), { ariaPressed: `${each === what}` });
      fill(kinds, tab("character", "Characters"), tab("item", "Items"));
      if (!selection.key) {
        form = undefined;
        fill(page, el("div", "empty", el("h2", {}, "Characters and items"), "Describe a thing once, and put it in as many rooms as you like. Choose one on the left, or make a new one."));
      } else if (!form?.shows(selection)) {
        fill(page, (form = new Form(selection, actions)).element).scrollTop = 0;
      }
      await refresh();
    },
  };
}
