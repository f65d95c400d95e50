// Widgets that a player presses or fills in.
import { clamp, make } from "../client/dom.js";
import { parseStyled, plainText } from "../client/spans.js";
import { MAX_ENTRY } from "./packets.js";
import { BUTTON, FACES, hueClasses, hueColour, isDim } from "./theme.js";
import { dress, nameOf, place, write } from "./widget.js";

/** @typedef {import("./widget.js").Maker} Maker */
/** @typedef {import("./widget.js").Owner} Owner */
/** @typedef {import("./parts.js").Part} Part */

const REFUSED_MS = 1500;

/** @param {Part} part */
const isDisabled = ({ caption }) => isDim(caption?.fields.color ?? 0);

/**
 * @param {Owner} owner
 * @param {(node: HTMLButtonElement, part: Part) => void} draw
 */
function pressable(owner, draw) {
  const node = make("button");
  return {
    node,
    /** @param {Part} part */
    show(part) {
      const { action = 1, toPage, id } = part.item.fields;
      node.toggleAttribute("data-replies", !!action);
      // Not `disabled`, which would throw the focus out of the window.
      node.ariaDisabled = isDisabled(part) ? "true" : null;
      node.onclick = (event) => {
        // An update can come between a double click's halves, and put a fresh id under the second.
        if (isDisabled(part) || event.detail > 1) return;
        if (action) owner.reply(id);
        else owner.turnTo(toPage);
      };
      node.onkeydown = (event) => !(event.repeat && event.key === "Enter");
      draw(node, part);
    },
  };
}

/** @type {Maker} */
function captioned(owner) {
  const words = make("span");
  const widget = pressable(owner, (node, { item: { fields }, caption, row }) => {
    const face = FACES[fields.up - BUTTON];
    const isCurrent = face.endsWith("current") || (face === "tab" && !fields.action && fields.toPage === owner.page);
    node.className = `captioned ${face} ${hueClasses(caption?.fields.color ?? 0)}`;
    node.ariaDescription = plainText(parseStyled(row)) || null;
    node.ariaCurrent = isCurrent ? "true" : null;
    place(node, caption?.fields ?? fields);
    write(words, caption?.text ?? "");
  });
  widget.node.append(words);
  return { ...widget, words };
}

/** @type {Maker} */
function rawButton(owner) {
  const tile = make("span", "graphic tiles");
  return pressable(owner, (node, part) => {
    const { kind, fields } = part.item;
    node.className = kind === "hitbox" ? "hitbox" : "graphic";
    node.ariaLabel = nameOf(part);
    node.style.color = hueColour(fields.color);
    place(node, fields);
    if (kind !== "hitbox") dress(node, "gumps", fields.up, owner);
    if (kind !== "buttontileart") return;
    place(node.appendChild(tile), { x: fields.tileX, y: fields.tileY });
    tile.style.color = hueColour(fields.tileColor);
    dress(tile, "tiles", fields.tileGraphic, owner);
  });
}

/**
 * Looks after a control's value: what the player set stays until the server's own value changes.
 * @template Value
 * @param {Owner} owner
 * @param {HTMLInputElement | HTMLSelectElement} input
 * @param {(value: Value) => void} set
 * @returns {(part: Part, value: Value) => void}
 */
function bind(owner, input, set) {
  /** @type {Value} */
  let told;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let revert;
  return (part, value) => {
    input.ariaLabel = nameOf(part);
    input.disabled = isDisabled(part);
    input.onchange = () => {
      if (!part.trigger) return;
      owner.reply(part.trigger.fields.id);
      // A change that the server refuses brings no update.
      clearTimeout(revert);
      if (input.type !== "text") revert = setTimeout(() => input.matches(":active") || set(told), REFUSED_MS);
    };
    if (value !== told) set((told = value));
  };
}

/** @type {Maker} */
function toggle(owner) {
  const [input, words] = [make("input"), make("span")];
  const node = make("label", "", input, words);
  const showValue = bind(owner, input, (/** @type {boolean} */ on) => (input.checked = on));
  let id = 0;
  return {
    node,
    words,
    show(part) {
      const { item, caption, group } = part;
      id = item.fields.id;
      Object.assign(input, { type: item.kind, name: `${owner.name} ${group}` });
      node.className = `label switch ${hueClasses(caption?.fields.color ?? 0)}`;
      place(node, caption?.fields ?? item.fields);
      write(words, caption?.text ?? "");
      showValue(part, !!item.fields.state);
    },
    answer: (reply) => input.checked && reply.switches.push(id),
  };
}

/**
 * A control that replies with a text.
 * @param {HTMLElement} node
 * @param {() => string} read
 * @param {(part: Part) => void} draw
 * @returns {import("./widget.js").Widget}
 */
function valued(node, read, draw) {
  let id = 0;
  return {
    node,
    show(part) {
      id = part.item.fields.id;
      place(node, part.item.fields);
      draw(part);
    },
    answer: (reply) => reply.entries.push([id, read()]),
  };
}

/** @type {Maker} */
function entry(owner) {
  const input = Object.assign(make("input"), { autocomplete: "off" });
  let isUnsent = false;
  input.addEventListener("input", () => (isUnsent = true));
  const showValue = bind(owner, input, (/** @type {string} */ text) => {
    if (!isUnsent || document.activeElement !== input) input.value = text;
  });
  const read = () => ((isUnsent = false), input.value.slice(0, input.maxLength));
  return valued(input, read, (part) => {
    const { fields, text } = part.item;
    input.maxLength = fields.limit > 0 ? Math.min(fields.limit, MAX_ENTRY) : MAX_ENTRY;
    input.style.color = hueColour(fields.color);
    input.toggleAttribute("data-submits", !part.trigger);
    showValue(part, text);
  });
}

/** @type {Maker} */
function combobox(owner) {
  const select = make("select", "tall");
  let [options, told] = ["", 0];
  const showValue = bind(owner, select, (/** @type {number} */ index) => (select.selectedIndex = index));
  const read = () => `${select.selectedIndex < 0 ? told : select.selectedIndex}`;
  return valued(select, read, (part) => {
    const { fields, text } = part.item;
    told = fields.value;
    if (text !== options) {
      const [chosen, lines] = [select.value, plainText(parseStyled((options = text))).split("\n")];
      select.replaceChildren(...lines.map((line) => new Option(line, line)));
      select.selectedIndex = lines.includes(chosen) ? lines.indexOf(chosen) : told;
    }
    showValue(part, told);
  });
}

/**
 * @param {"range" | "number"} type
 * @returns {Maker}
 */
const ranged = (type) => (owner) => {
  const [input, figure] = [Object.assign(make("input"), { type }), make("span")];
  const node = make("div", "tall ranged", input);
  const read = () => `${clamp(Math.round(Number(input.value)), Number(input.min), Number(input.max))}`;
  const showFigure = () => (figure.textContent = input.value);
  const showValue = bind(owner, input, (/** @type {number} */ value) => ((input.value = `${value}`), showFigure()));
  if (type === "range") node.append(Object.assign(figure, { ariaHidden: "true" }));
  input.addEventListener("input", showFigure);
  return valued(node, read, (part) => {
    const { min, max, value } = part.item.fields;
    Object.assign(input, { min, max });
    figure.style.minWidth = `${Math.max(`${min}`.length, `${max}`.length)}ch`;
    showValue(part, value);
    showFigure();
  });
};

/** @type {Record<string, Maker>} */
export const CONTROLS = {
  captioned,
  button: rawButton,
  buttontileart: rawButton,
  hitbox: rawButton,
  checkbox: toggle,
  radio: toggle,
  textentry: entry,
  textentrylimited: entry,
  combobox,
  slider: ranged("range"),
  minmaxbuttons: ranged("number"),
};
