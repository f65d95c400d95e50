// A box in which one finds a room, a template or an entry by its name, and gets its key.
import { ask } from "./api.js";
import { addressOf, focus } from "./build.js";
import { newTemplate } from "./create.js";
import { isOffered } from "./panels.js";
import { attempt, el, fill } from "./ui.js";

const PAUSE_MS = 80;
const LIST_HEIGHT = 240;
let pickers = 0;

/** @param {string} type */
export const isThing = (type) => /^(room|portal|region|(item|character) template)$/.test(type);

/** @param {string} type */
export const isPickable = (type) => isThing(type) || /^(data\/\S+|dialog|logic|command)$/.test(type);

/** @type {(type: string, key: string) => Promise<string>} The key will do if there is no name to be had. */
export async function nameOf(type, key) {
  /** @type {{found: {key: string, name: string}[]}} */
  const { found } = await ask("search", { type, text: key }).catch(() => ({ found: [] }));
  return found.find((each) => each.key === key)?.name ?? key;
}

/** @param {string} type What the picker can make a new one of, if anything. */
const makeable = (type) => (type.endsWith(" template") ? type.split(" ")[0] : type === "data/quests" && isOffered("quests") ? "quest" : "");

/**
 * The thing's name, as a link to its form.
 * @param {string} kind
 * @param {string} key
 */
export function thingLink(kind, key) {
  if (!isThing(kind)) return el("span", {}, key);
  const link = el("a", { href: addressOf({ kind, key }), title: key }, key);
  ask("name", { kind, key }).then(
    ({ name }) => fill(link, name ?? el("span", "problem", `${key} (missing)`)),
    () => {}, // the key will do
  );
  return link;
}

/**
 * @param {string} type As a declaration has it, or "dialog", "logic" or "command".
 * @param {string | undefined} value
 * @param {(key: string | undefined) => unknown} onchange
 * @param {object} [options]
 * @param {string} [options.label]
 * @param {string} [options.placeholder]
 * @param {boolean} [options.adds] It is emptied after each choice.
 * @param {string} [options.putIn] The room in which a new thing is offered a place.
 */
export function picker(type, value, onchange, { label, placeholder = "Choose…", adds = false, putIn } = {}) {
  const id = `picker-${++pickers}`;
  const input = el("input", { role: "combobox", ariaExpanded: "false", ariaLabel: label, placeholder, autocomplete: "off", spellcheck: false });
  const list = el("div", { id, className: "options", role: "listbox", popover: "manual" });
  const open = el("a", { className: "open", title: "Open it", ariaLabel: "Open it" }, "↗");
  const element = el("div", "picker", input, open, list);
  input.setAttribute("aria-controls", id);
  let shown = value ?? "";
  let active = 0;
  let searches = 0;
  /** @type {Promise<unknown>} */
  let searching = Promise.resolve();

  /**
   * @param {string | undefined} key
   * @param {string} [name]
   */
  function show(key, name = key) {
    value = key;
    input.value = shown = name ?? "";
    input.title = key ?? "";
    open.hidden = !key || !isThing(type);
    if (key) open.href = addressOf({ kind: type, key });
  }

  function close() {
    searches++;
    if (list.matches(":popover-open")) list.hidePopover();
    fill(list);
    input.ariaExpanded = "false";
  }

  /**
   * @param {string | undefined} key
   * @param {string} [name]
   */
  function choose(key, name) {
    close();
    input.ariaInvalid = null;
    if (adds) show(undefined);
    else show(key, name);
    return onchange(key);
  }

  async function create() {
    const name = input.value === shown ? "" : input.value;
    close();
    const made = await (makeable(type) === "quest" ? (await import("./quests.js")).newQuest(name) : newTemplate(type, name, putIn));
    if (made) await choose(made.key, made.name);
  }

  /** @param {number} index */
  function highlight(index) {
    const options = [...list.querySelectorAll("[role=option]")];
    active = (index + options.length) % (options.length || 1);
    for (const [i, option] of options.entries()) Object.assign(option, { id: `${id}-${i}`, ariaSelected: `${i === active}` });
    options[active]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", `${id}-${active}`);
  }

  /**
   * @param {() => unknown} action
   * @param {import("./ui.js").Child[]} content
   */
  const option = (action, ...content) => el("div", { role: "option", onclick: (event) => (event.preventDefault(), attempt(action)) }, ...content);

  async function search() {
    const mine = ++searches;
    await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    if (mine !== searches) return;
    const text = input.value === shown ? "" : input.value.trim();
    /** @type {{found: {key: string, name: string}[], count: number}} */
    const { found, count } = await ask("search", { type, text, near: focus.region });
    if (mine !== searches || !input.isConnected) return;
    const makes = !!makeable(type) && option(create, el("b", {}, `+ New ${makeable(type)}${text ? ` “${text}”` : "…"}`));
    fill(
      list,
      !text && makes,
      ...found.map(({ key, name }) => option(() => choose(key, name), name, key !== name && el("small", {}, key))),
      !!text && makes,
      count > found.length && el("small", {}, `${count - found.length} more. Type to narrow them down.`),
      !count && !makes && el("small", {}, "Nothing is called that."),
    );
    const box = input.getBoundingClientRect();
    const isBelow = box.bottom + LIST_HEIGHT < innerHeight;
    Object.assign(list.style, {
      left: `${box.left}px`,
      width: `${Math.max(box.width, 260)}px`,
      top: isBelow ? `${box.bottom + 2}px` : "auto",
      bottom: isBelow ? "auto" : `${innerHeight - box.top + 2}px`,
    });
    if (!list.matches(":popover-open")) list.showPopover();
    input.ariaExpanded = "true";
    highlight(0);
  }

  const startSearch = () => (searching = attempt(search));
  input.onclick = () => (input.select(), startSearch());
  // Only a choice is a change to the form around it.
  input.oninput = (event) => (event.stopPropagation(), startSearch());
  input.onchange = (event) => event.stopPropagation();
  input.onblur = () => {
    close();
    if (!input.value.trim() && value) attempt(() => choose(undefined));
    else input.value = shown;
  };
  input.onkeydown = async (event) => {
    const isOpen = input.ariaExpanded === "true";
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (isOpen) highlight(active + (event.key === "ArrowUp" ? -1 : 1));
      else startSearch();
    } else if (event.key === "Enter" && (isOpen || input.value !== shown)) {
      event.preventDefault();
      await searching;
      /** @type {HTMLElement | null} */ (list.querySelector("[aria-selected=true]"))?.click();
    } else if (event.key === "Escape" && isOpen) {
      event.preventDefault();
      close();
    }
  };
  list.onmousedown = (event) => event.preventDefault(); // keeps the focus in the box

  show(value);
  if (value && isThing(type)) {
    const key = value;
    ask("name", { kind: type, key }).then(
      ({ name }) => {
        if (value === key && input.value === shown) show(key, name);
        if (value === key && name === undefined) input.ariaInvalid = "true";
      },
      () => {}, // the key will do
    );
  }
  return element;
}
