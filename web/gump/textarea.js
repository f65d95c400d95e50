// An input for several lines. What is typed there is kept as a draft until a handler has used it.
import { make } from "../client/dom.js";
import { recall, remember } from "../client/saved.js";
import { isDim } from "./theme.js";
import { nameOf, place } from "./widget.js";

const MOST_DRAFTS = 20;

/**
 * @typedef {object} Draft
 * @property {string} key The window's title and the input's name.
 * @property {string} text
 * @property {string} base The text that the window first showed.
 */

/** @returns {Draft[]} */
const drafts = () => recall("drafts") ?? [];

/**
 * @param {string} key
 * @param {Draft} [draft]
 */
function setDraft(key, draft) {
  const others = drafts().filter((other) => other.key !== key);
  remember("drafts", [...others, ...(draft ? [draft] : [])].slice(-MOST_DRAFTS));
}

/** @type {Map<string, {key: string, text: string}>} What was last sent, by window and field. */
const lastSent = new Map();

/**
 * A handler has used the text, and may have closed its window. Returns the draft that this ends.
 * @param {{window: number, field: number}} input
 */
export function endDraft({ window, field }) {
  const sent = lastSent.get(`${window} ${field}`);
  const draft = drafts().find(({ key, text }) => key === sent?.key && text === sent.text);
  lastSent.delete(`${window} ${field}`);
  if (draft) setDraft(draft.key);
  return draft;
}

/** @type {{key: string, caret: number} | undefined} Where the player was typing when the link broke. */
let interrupted;

/** An editor that a player has just opened takes the focus, unless they have begun to type elsewhere. */
function isTyping() {
  const field = document.activeElement;
  return field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.value !== "");
}

/** @type {import("./widget.js").Maker} */
export function textarea(owner) {
  const node = make("textarea");
  let [key, base, told, sent, id, limit] = ["", "", "", "", 0, 0];
  const keep = () => setDraft(key, node.value === base ? undefined : { key, text: node.value, base });
  const excess = () => node.value.length - limit;
  // `maxlength` would cut a pasted text short in silence.
  const warning = () => (excess() > 0 ? `${node.ariaLabel} is too long by ${excess()} of its ${limit} characters.` : "");
  node.addEventListener("input", () => {
    keep();
    if (excess() > 0 || node.ariaInvalid) owner.say(warning());
    node.ariaInvalid = excess() > 0 ? "true" : null;
  });

  function restore() {
    const draft = drafts().find((each) => each.key === key);
    if (interrupted?.key === key) {
      const { caret } = interrupted;
      queueMicrotask(() => (node.focus(), node.setSelectionRange(caret, caret)));
    } else if (navigator.userActivation?.isActive) {
      queueMicrotask(() => isTyping() || node.focus());
    }
    interrupted = undefined;
    if (!draft || draft.text === base) return;
    node.value = draft.text;
    const change = draft.base === base ? "" : ` The saved text has changed since, and now reads:\n${base}`;
    owner.say(`Your unsaved text is back.${change}`);
  }

  return {
    node,
    show(part) {
      const { fields, text } = part.item;
      ({ id, limit } = fields);
      place(node, fields);
      node.ariaLabel = nameOf(part);
      node.disabled = isDim(part.caption?.fields.color ?? 0);
      if (!key) {
        key = `${owner.title}\n${node.ariaLabel}`;
        node.value = base = told = text;
        if (!node.disabled) restore();
      } else if (text !== told) {
        told = text;
        // The player may have typed on since the reply that this answers.
        if (text !== sent) node.value = text;
      }
    },
    objection: warning,
    answer(reply) {
      reply.texts.push([id, (sent = node.value)]);
      lastSent.set(`${reply.id} ${id}`, { key, text: sent });
      if (lastSent.size > MOST_DRAFTS) lastSent.delete([...lastSent.keys()][0]);
    },
    draftEnded(draft) {
      if (draft.key !== key || draft.text !== node.value) return;
      node.value = base = told;
      owner.say("");
    },
    interrupt() {
      if (document.activeElement === node) interrupted = { key, caret: node.selectionStart };
    },
  };
}
