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
 * Gives it these children. Those already in order are not touched, so they keep the focus.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(/** @type {Element[]} */ (children));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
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
 * Gives what scrolls, sideways or down, the class "has-more" while its end is out of sight.
 * @param {HTMLElement} node
 */
export function markOverflow(node) {
  const hidden = () => Math.max(node.scrollWidth - node.scrollLeft - node.clientWidth, node.scrollHeight - node.scrollTop - node.clientHeight);
  const mark = () => node.classList.toggle("has-more", hidden() > 12);
  const sizes = new ResizeObserver(mark);
  node.addEventListener("scroll", mark);
  for (const each of [node, ...node.children]) sizes.observe(each);
  new MutationObserver(mark).observe(node, { childList: true, subtree: true });
  return node;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {number} value
 * @param {number} least Wins where the two cross.
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
