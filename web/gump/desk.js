// The open windows, and the packets that open, change and close them.
import { decode, encodeReply, encodeVersion } from "./packets.js";
import { overlaps } from "./parts.js";
import { endDraft } from "./textarea.js";
import { GumpWindow, MARGIN } from "./window.js";

const CASCADE = 36;
const WIDTH_STEP = 40;
const LEAST_STORY = { width: 480, height: 170 };

/**
 * @typedef {object} Listener
 * @property {(bytes: Uint8Array<ArrayBuffer>) => boolean} send False if the link is down.
 * @property {(name: string, data: unknown) => void} tell
 * @property {() => void} lostFocus
 */

export class Desk {
  /** @type {GumpWindow[]} The one on top is last. */
  #windows = [];
  /** Inflating is asynchronous, and packets must keep their order. */
  #pending = Promise.resolve();
  #listener;
  #toldWidth = 0;

  /**
   * @param {HTMLElement} node
   * @param {Listener} listener
   */
  constructor(node, listener) {
    this.node = node;
    this.#listener = listener;
    new ResizeObserver(() => {
      if (this.#width !== this.#toldWidth) this.tellWidth();
      for (const window of this.#windows) window.measure();
      this.#windows.forEach((window, i) => window.isDocked && this.#dock(window, this.#windows.slice(0, i)));
      this.makeRoom();
    }).observe(node);
  }

  /** @param {Uint8Array} bytes */
  receive(bytes) {
    this.#pending = this.#pending.then(async () => this.#take(await decode(bytes))).catch(console.error);
  }

  /** In steps, so that dragging the browser's edge sends few messages. 0 while the desk is hidden. */
  get #width() {
    return Math.max(0, Math.floor((this.node.clientWidth - 2 * MARGIN - 2) / WIDTH_STEP) * WIDTH_STEP);
  }

  /** The server lays wide windows out to fit. */
  tellWidth() {
    if ((this.#toldWidth = this.#width)) this.#listener.tell("Window.Width", this.#width);
  }

  /**
   * Acts on windows once the packets that came before have been taken.
   * @param {(window: GumpWindow) => unknown} act
   */
  #each(act) {
    this.#pending = this.#pending.then(() => this.#windows.forEach(act));
  }

  closeAll() {
    this.#each((window) => {
      for (const widget of window.widgets) widget.interrupt?.();
      this.close(window);
    });
  }

  /** The player may go on writing while the link is down. */
  closeAllButEditors() {
    this.#each((window) => window.node.querySelector("textarea") || this.close(window));
  }

  /** @param {{window: number, reason: string}} refusal */
  refuse({ window: id, reason }) {
    this.#each((window) => window.gump.id === id && window.say(reason));
  }

  /** @param {{window: number, field: number}} input Whose text a handler has used. */
  taken(input) {
    const draft = endDraft(input);
    if (draft) this.#each((window) => window.widgets.forEach((widget) => widget.draftEnded?.(draft)));
  }

  /**
   * Returns whether it was sent.
   * @param {import("./widget.js").Answers} reply
   */
  reply(reply) {
    if (reply.button) for (const [field, text] of reply.texts) this.#listener.tell("Window.Text", { window: reply.id, field, text });
    return this.#listener.send(encodeReply(reply));
  }

  /** @param {GumpWindow} window */
  close(window) {
    if (window.node.contains(document.activeElement)) this.letGo();
    window.node.remove();
    this.#windows = this.#windows.filter((other) => other !== window);
    this.makeRoom();
  }

  letGo() {
    this.#listener.lostFocus();
  }

  /** @param {GumpWindow} window */
  raise(window) {
    this.#windows = [...this.#windows.filter((other) => other !== window), window];
    this.#windows.forEach(({ node }, level) => (node.style.zIndex = `${level}`));
  }

  /** @param {number} id */
  raiseById(id) {
    for (const window of this.#windows) if (window.gump.id === id) this.raise(window);
  }

  /** Keeps the story clear of docked windows, beside or else below them, as far as it stays readable. */
  makeRoom() {
    const { clientWidth, clientHeight, parentElement } = this.node;
    const boxes = this.#windows.filter(({ isDocked, node }) => isDocked && !node.matches(".off")).map(({ box }) => box);
    const beside = boxes.filter(({ x }) => x >= LEAST_STORY.width);
    const bottoms = boxes.filter((box) => !beside.includes(box)).map(({ y, height }) => y + height);
    const top = Math.max(0, ...bottoms.filter((bottom) => clientHeight - bottom >= LEAST_STORY.height));
    const right = clientWidth - Math.min(clientWidth, ...beside.map(({ x }) => x));
    parentElement?.style.setProperty("--clear", `${top}px ${right}px 0 0`);
  }

  /** @param {import("./packets.js").Packet} packet */
  #take(packet) {
    if (packet.type === "open") this.#open(packet.gump);
    else if (packet.type === "update") this.#update(packet.update);
    else if (packet.type === "probe") this.#listener.send(encodeVersion());
    else for (const window of this.#windows) if (window.gump.id === packet.id) this.close(window);
    this.makeRoom();
  }

  /** @param {{serial: number, id: number}} address */
  #find({ serial, id }) {
    return this.#windows.find(({ gump }) => gump.serial === serial && gump.id === id);
  }

  /** @param {import("./packets.js").Update} update */
  #update(update) {
    const window = this.#find(update);
    if (!window) return;
    const clear = this.#windows.filter((other) => other.isDocked && !overlaps(other.box, window.box));
    window.update(update);
    for (const covered of clear.filter((other) => window.isDocked && overlaps(other.box, window.box)))
      this.#dock(covered, this.#windows.filter((other) => other !== covered));
  }

  /** @param {import("./layout.js").Gump} gump */
  #open(gump) {
    const open = this.#find(gump);
    if (open) return open.show(gump);
    const window = new GumpWindow(this, gump);
    this.node.append(window.node);
    window.show(gump);
    if (window.isDocked) this.#dock(window, this.#windows);
    this.raise(window);
  }

  /**
   * Puts it in the first free place from the top right, or else where the title bars under it show.
   * @param {GumpWindow} window
   * @param {GumpWindow[]} others
   */
  #dock(window, others) {
    const { width, height } = window.box;
    const { clientWidth, clientHeight } = this.node;
    const taken = others.map(({ box }) => box);
    const right = clientWidth < 2 * width ? (clientWidth - width) / 2 : clientWidth - width - 2 * MARGIN;
    const free = [right, ...taken.map(({ x }) => x - width - MARGIN).sort((a, b) => b - a)]
      .flatMap((x) => [MARGIN, ...taken.map((box) => box.y + box.height + MARGIN)].map((y) => ({ x, y, width, height })))
      .filter(({ x, y }) => x >= 0 && y + height + MARGIN <= clientHeight)
      .find((box) => !taken.some((other) => overlaps(box, other)));
    window.moveTo(free?.x ?? right, free?.y ?? MARGIN + CASCADE * taken.filter(({ x }) => x + CASCADE > right).length);
  }
}
