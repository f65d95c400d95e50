// Changes a YAML file's text to hold another value, leaving alone each line that need not change.
// It knows only block maps and block lists. The caller has the server read the result, to be sure of it.

const KEY = /^(?:"([^"]*)"|'([^']*)'|([^\s#"'[{-][^#]*?))\s*:(?:\s+(.*))?$/;

/** @param {unknown} value */
const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Whether two values are the same, in whatever order their keys are. An empty table is one of either sort.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function isSame(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/**
 * @param {any} value
 * @returns {string}
 */
function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (isMap(value)) return `{${Object.entries(value).map(([key, each]) => `${flow(key)}: ${flow(each)}`).join(", ")}}`;
  const isPlain = typeof value === "string" && /^\p{L}([\p{L}\p{N} _./'!-]*[\p{L}\p{N}_.!])?$/u.test(value) && !/^(true|false|null|yes|no|on|off)$/i.test(value);
  return isPlain ? value : JSON.stringify(value);
}

/**
 * @param {string} key
 * @param {any} value
 * @param {string} indent
 * @returns {string[]}
 */
function written(key, value, indent) {
  const head = `${indent}${flow(key)}:`;
  if (Array.isArray(value) && value.some(isMap)) return [head, ...value.map((each) => `${indent}  - ${flow(each)}`)];
  if (isMap(value) && !indent) return [head, ...Object.entries(value).flatMap(([name, each]) => written(name, each, "  "))];
  return [`${head} ${flow(value)}`];
}

/** @param {string} line */
const isRemark = (line) => /^\s*(#|$)|^(---|\.\.\.)\s*$/.test(line);

/**
 * Cuts a block into its members. Comments and blank lines go with the member that follows them.
 * @param {string[]} lines
 */
function cut(lines) {
  const first = lines.find((line) => !isRemark(line)) ?? "";
  const indent = first.slice(0, first.search(/\S|$/));
  const isItem = (/** @type {string} */ line) => /^\s*-(\s|$)/.test(line);
  /** @type {{above: string[], own: string[]}[]} */
  const members = [];
  /** @type {string[]} */
  let loose = [];
  for (const line of lines) {
    if (isRemark(line)) loose.push(line);
    else if (line.search(/\S/) === indent.length && isItem(line) === isItem(first)) members.push({ above: loose.splice(0), own: [line] });
    else members[members.length - 1].own.push(...loose.splice(0), line);
  }
  return { indent, members, tail: loose };
}

/**
 * @param {string[]} lines
 * @param {any[]} before
 * @param {any[]} after
 */
function editList(lines, before, after) {
  const { indent, members, tail } = cut(lines);
  const unused = new Set(members.keys());
  const items = after.flatMap((item) => {
    const place = [...unused].find((i) => isSame(before[i], item));
    if (place === undefined) return `${indent}- ${flow(item)}`;
    unused.delete(place);
    return [...members[place].above, ...members[place].own];
  });
  return [...items, ...tail];
}

/**
 * @param {string[]} lines
 * @param {Record<string, any>} before
 * @param {Record<string, any>} after
 * @returns {string[]}
 */
function editMap(lines, before, after) {
  const { indent, members, tail } = cut(lines);
  const present = new Set();
  const kept = members.flatMap(({ above, own }, i) => {
    const [, double, single, plain, rest = ""] = own[0].trim().match(KEY) ?? [];
    const key = double ?? single ?? plain;
    const [old, value] = [before[key], after[key]];
    present.add(key);
    if (isSame(old, value)) return [...above, ...own];
    if (value === undefined) return i ? [] : above;
    const isBlock = isRemark(rest) && own.length > 1 && !/^\s*[[{]/.test(own[1]);
    if (isBlock && isMap(old) && isMap(value)) return [...above, own[0], ...editMap(own.slice(1), old, value)];
    if (isBlock && Array.isArray(old) && Array.isArray(value)) return [...above, own[0], ...editList(own.slice(1), old, value)];
    return [...above, ...written(key, value, indent)];
  });
  const added = Object.entries(after)
    .filter(([key, value]) => !present.has(key) && value !== undefined)
    .flatMap(([key, value]) => [...(!indent && kept.length ? [""] : []), ...written(key, value, indent)]);
  return members.length ? [...kept, ...added, ...tail] : [...tail, ...added];
}

/**
 * @param {string} text
 * @param {Record<string, any>} before What the text holds.
 * @param {Record<string, any>} after
 */
export function editYaml(text, before, after) {
  const lines = text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
  return [...editMap(lines.filter((line) => line !== "{}"), before, after), ""].join(text.includes("\r\n") ? "\r\n" : "\n");
}
