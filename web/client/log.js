// A bounded pane of messages, which follows its end unless the reader has scrolled away.
import { make } from "./dom.js";

const MAX_CHARACTERS = 500_000;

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
