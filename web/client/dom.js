// Making and finding elements. Children that are strings become text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * A small button.
 * @param {string} label
 * @param {Record<string, string>} [data] What a click does, for clicks.js.
 */
export function chip(label, data) {
  const button = make("button", "chip", label);
  Object.assign(button.dataset, data);
  return button;
}

/**
 * Gives a row that scrolls sideways the class "has-more" while its end is out of sight.
 * @param {HTMLElement} row
 */
export function markOverflow(row) {
  const mark = () => row.classList.toggle("has-more", row.scrollWidth - row.scrollLeft - row.clientWidth > 12);
  row.addEventListener("scroll", mark);
  new ResizeObserver(mark).observe(row);
  new MutationObserver(mark).observe(row, { childList: true, subtree: true });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {number} value
 * @param {number} least Wins where the two cross.
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
