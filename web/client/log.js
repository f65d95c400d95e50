// A bounded pane of messages, which follows its end unless the reader has scrolled away.
import { make } from "./dom.js";
import { outlastReload } from "./saved.js";

const MAX_CHARACTERS = 500_000;
/** Of messages that outlast a reload, as JSON. A tab may store about five million characters in all. */
const MAX_SAVED = 1_000_000;

/** @typedef {string | {tag: string, attributes: string[][], children: Saved[]}} Saved */

/**
 * @param {Node} node
 * @returns {Saved}
 */
function save(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const attributes = [...node.attributes].map(({ name, value }) => [name, value]);
  return { tag: node.localName, attributes, children: [...node.childNodes].map(save) };
}

/**
 * @param {Saved} saved
 * @returns {Node | string}
 */
function restore(saved) {
  if (typeof saved === "string") return saved;
  const element = document.createElement(saved.tag);
  for (const [name, value] of saved.attributes) {
    if (name === "style") element.style.cssText = value; // The page's policy forbids the attribute.
    else element.setAttribute(name, value);
  }
  for (const child of saved.children) element.append(restore(child));
  return element;
}

export class Log {
  #pane;
  #most;
  #characters = 0;
  #following = true;
  #scheduled = false;
  #top = 0;

  /**
   * @param {HTMLElement} pane
   * @param {number} most Messages.
   */
  constructor(pane, most) {
    this.#pane = pane;
    this.#most = most;
    pane.addEventListener("scroll", () => {
      if (pane.scrollHeight - pane.scrollTop - pane.clientHeight < 24) this.#following = true;
      // Dropping old messages moves the pane up too, and that is not the reader's doing.
      else if (pane.scrollTop < this.#top && !this.#scheduled) this.#following = false;
      this.#top = pane.scrollTop;
      pane.classList.toggle("behind", !this.#following);
    });
    new ResizeObserver(() => this.#settle()).observe(pane);
    for (const saved of outlastReload(pane.id, () => this.#save()) ?? []) pane.append(restore(saved));
    this.#characters = pane.textContent.length;
  }

  #save() {
    const messages = [];
    let size = 0;
    for (const message of [...this.#pane.children].reverse()) {
      const saved = save(message);
      if ((size += JSON.stringify(saved).length) > MAX_SAVED) break;
      messages.push(saved);
    }
    return messages.reverse();
  }

  /**
   * @param {string} className
   * @param {(Node | string)[]} nodes
   */
  add(className, nodes) {
    const pane = this.#pane;
    const message = make("div", className);
    for (const node of nodes) message.append(node);
    pane.append(message);
    this.#characters += message.textContent.length;
    while (pane.children.length > 1 && (pane.children.length > this.#most || this.#characters > MAX_CHARACTERS)) {
      this.#characters -= pane.children[0].textContent.length;
      pane.children[0].remove();
    }
    this.#settle();
  }

  clear() {
    this.#pane.replaceChildren();
    this.#characters = 0;
    this.follow();
  }

  follow() {
    this.#following = true;
    this.#settle();
  }

  /** Once a frame, since measuring the pane after every message would lay it out each time. */
  #settle() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      if (!this.#following) return;
      this.#pane.scrollTop = this.#pane.scrollHeight;
      this.#top = this.#pane.scrollTop;
    });
  }
}
