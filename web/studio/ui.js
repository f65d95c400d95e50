// The small parts that every panel uses. Children that are strings become text, never markup.
import { byId } from "../client/dom.js";
import { keepDraft, listDrafts, recallDraft } from "./drafts.js";

const TOAST_MS = 4000;
const MODAL_DRAFTS = "modal/";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element with these properties, such as className, onclick or ariaLabel.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} [properties] A string is the class.
 * @param {Child[]} children
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return parent;
}

/**
 * @param {string} label
 * @param {() => unknown} action What it throws or rejects with is shown as a toast.
 * @param {string} [className] "primary", "quiet" or "danger"
 */
export function button(label, action, className = "") {
  return el("button", { type: "button", className, onclick: () => attempt(action) }, label);
}

/**
 * @param {string} text
 * @param {"" | "bad"} [kind]
 */
export function toast(text, kind = "") {
  const note = el("div", { className: kind, onclick: () => note.remove() }, text);
  const faults = document.querySelector(".panel:not([hidden]) .report");
  fill(byId("toasts"), note).style.marginBottom = `${faults?.clientHeight ?? 0}px`;
  setTimeout(() => note.remove(), kind ? 3 * TOAST_MS : TOAST_MS);
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(reasonOf(error), "bad");
  }
}

/**
 * Keeps what is typed in a form's boxes, and fills the empty ones with what was kept.
 * @param {HTMLFormElement} form
 * @param {string} key
 */
function keepTyped(form, key) {
  const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("textarea, input:not([type=checkbox], [type=radio], [role=combobox])")]);
  const kept = recallDraft(key) ?? [];
  for (const [i, box] of boxes.entries()) box.value ||= kept[i] ?? "";
  form.oninput = () => keepDraft(key, boxes.some(({ value }) => value) ? boxes.map(({ value }) => value) : null);
}

/** Says so if the page was left with a modal form half filled in. */
export function mentionUnfinished() {
  const titles = listDrafts(MODAL_DRAFTS).map((key) => `“${key.slice(MODAL_DRAFTS.length)}”`);
  if (titles.length) toast(`What you typed in ${titles.join(" and ")} is kept. Open it again to go on.`);
}

/**
 * A modal form. It stays open, with the reason, if `submit` fails. Resolves to whether it was submitted.
 * @param {string} title
 * @param {Child[]} content
 * @param {string} verb
 * @param {() => unknown} submit
 * @returns {Promise<boolean>}
 */
export function modal(title, content, verb, submit) {
  const problem = el("p", { className: "problem", role: "alert" });
  const confirm = el("button", "primary", verb);
  const cancel = button("Cancel", () => dialog.close());
  const form = el("form", {}, el("h2", {}, title), ...content, el("footer", {}, problem, cancel, confirm));
  const dialog = el("dialog", { ariaLabel: title }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await submit();
      dialog.close("done");
    } catch (error) {
      problem.textContent = reasonOf(error);
    }
    confirm.disabled = false;
  };
  keepTyped(form, MODAL_DRAFTS + title);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      keepDraft(MODAL_DRAFTS + title, null);
      dialog.remove();
      resolve(dialog.returnValue === "done");
    };
  });
}

/**
 * A control under its label, with a line of help.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function labelled(label, control, help) {
  return el("div", "field", el("label", {}, el("span", {}, label), control), !!help && el("small", {}, help));
}

/**
 * Adds a panel's own style sheet. Resolves once it applies.
 * @param {string} path
 */
export function useStyles(path) {
  return new Promise((resolve) => document.head.append(el("link", { rel: "stylesheet", href: path, onload: resolve, onerror: resolve })));
}
