// A dialog's text, edited in place: comments, repeated keys, their order and the layout all stay.

// A comment can match in one way only. Otherwise a fault after it would be sought inside it, perhaps for ever.
const TOKEN = /(?:\s|\/\/.*(?!.)|\/\*(?:[^*]|\*(?!\/))*\*\/)*("(?:[^"\\]|\\[^])*"|[{}[\],:]|[\w.+-]+|$)/y;

/** @typedef {{from: number, to: number, value: any, members?: Member[]}} Span */
/** @typedef {{key?: string, from: number, keyTo: number, span: Span, comma?: number}} Member `comma` is where its comma ends. */
/** @typedef {(string | number)[]} Path A number is a position, in an object too. A repeated key means its last use. */

/** @param {string} token Texts may hold raw line breaks. */
const decode = (token) => JSON.parse(token.replace(/[\n\r\t]/g, (raw) => JSON.stringify(raw).slice(1, -1)));

/** @type {(text: string) => Span} */
function parse(text) {
  let [token, from, to] = ["", 0, 0];
  const fail = () => new SyntaxError(`Line ${text.slice(0, to).split("\n").length} cannot be read.`);
  function advance() {
    TOKEN.lastIndex = to;
    const found = TOKEN.exec(text);
    if (!found) throw fail();
    [token, from, to] = [found[1], TOKEN.lastIndex - found[1].length, TOKEN.lastIndex];
  }
  /** @returns {Span} */
  function value() {
    const [opener, start] = [token, from];
    if (opener !== "{" && opener !== "[") {
      if (!/^["\w-]/.test(token)) throw fail();
      const span = { from, to, value: decode(token) };
      return (advance(), span);
    }
    const closer = opener === "{" ? "}" : "]";
    /** @type {Member[]} */
    const members = [];
    for (advance(); token !== closer; ) {
      const head = { from, keyTo: to, key: opener === "{" ? `${value().value}` : undefined };
      if (opener === "{" && token !== ":") throw fail();
      if (opener === "{") advance();
      members.push({ ...head, span: value(), comma: token === "," ? to : undefined });
      if (token === ",") advance();
      else if (token !== closer) throw fail();
    }
    const whole = opener === "{" ? Object.fromEntries(members.map(({ key, span }) => [key, span.value])) : members.map(({ span }) => span.value);
    const span = { from: start, to, members, value: whole };
    return (advance(), span);
  }
  advance();
  const root = value();
  if (token) throw fail();
  return root;
}

/**
 * On one line, unless there is an indent and it holds choices.
 * @type {(value: any, indent?: string) => string}
 */
function print(value, indent) {
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = indent !== undefined && (isList ? typeof value[0] === "object" : value.choices) ? `${indent}  ` : undefined;
  const parts = Object.entries(value).map(([key, each]) => (isList ? "" : `${print(key)}: `) + print(each, inner));
  const body = inner ? `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}` : parts.join(", ");
  return isList ? `[${body}]` : `{${body}}`;
}

/** @type {(span: Span | undefined, step: string | number) => Member | undefined} */
const memberOf = (span, step) => (typeof step === "number" ? span?.members?.[step] : span?.members?.filter(({ key }) => key === step).at(-1));

export class Source {
  /** @param {string} text It throws if this cannot be read. */
  constructor(text) {
    this.text = text;
    this.root = parse(text);
    this.onedit = () => {};
  }

  /** @type {(path: Path) => Span | undefined} */
  at(path) {
    return path.reduce((/** @type {Span | undefined} */ span, step) => memberOf(span, step)?.span, this.root);
  }

  /** @param {Path} path */
  get(path) {
    return this.at(path)?.value;
  }

  /** @param {Path} path */
  members(path) {
    return this.at(path)?.members ?? [];
  }

  /** @type {(path: Path) => Member | undefined} */
  #member(path) {
    return memberOf(this.at(path.slice(0, -1)), path[path.length - 1]);
  }

  /** @param {[from: number, to: number, text: string][]} edits From the last in the text to the first. */
  #splice(...edits) {
    const text = edits.reduce((whole, [from, to, part]) => whole.slice(0, from) + part + whole.slice(to), this.text);
    this.root = parse(text);
    this.text = text;
    this.onedit();
  }

  /** @param {number} at Undefined unless only blanks come before it on its line. */
  #indent(at) {
    return /^[ \t]*$/.exec(this.text.slice(this.text.lastIndexOf("\n", at) + 1, at))?.[0];
  }

  /** @type {(path: Path, value: unknown) => void} What is missing on the way is made. */
  put(path, value) {
    const [span, parent, step] = [this.at(path), path.slice(0, -1), path[path.length - 1]];
    if (span) this.#splice([span.from, span.to, print(value)]);
    else if (this.at(parent)?.members) this.#append(parent, step, value);
    else this.put(parent, typeof step === "number" ? [value] : { [step]: value });
  }

  /** @type {(path: Path, step: string | number, value: unknown) => void} */
  #append(path, step, value) {
    const { from, members = [] } = /** @type {Span} */ (this.at(path));
    const last = members.at(-1);
    const indent = last && this.#indent(last.from);
    const added = (typeof step === "string" ? `${print(step)}: ` : "") + print(value, indent);
    if (!last) return this.#splice([from + 1, from + 1, added]);
    const end = last.comma ?? last.span.to;
    const remark = indent === undefined ? "" : (/^[ \t]*\/\/.*/.exec(this.text.slice(end))?.[0] ?? "");
    const line = `${remark}${indent === undefined ? " " : `\n${indent}`}${added}`;
    this.#splice([end, end + remark.length, last.comma ? `${line},` : `,${line}`]);
  }

  /** @param {Path} path A key goes with all its repeats, since an earlier one would take its place. */
  remove(path) {
    const member = this.#member(path);
    if (!member) return;
    const members = this.members(path.slice(0, -1));
    const before = members[members.indexOf(member) - 1];
    const indent = this.#indent(member.from);
    let [from, to] = [member.from, member.comma ?? member.span.to];
    const rest = /^[ \t]*\n?/.exec(this.text.slice(to))?.[0] ?? "";
    if (indent !== undefined && rest.endsWith("\n")) [from, to] = [from - indent.length, to + rest.length];
    else if (member.comma && !rest.endsWith("\n")) to += rest.length;
    else if (this.text[from - 1] === " ") from--;
    if (before?.comma && !member.comma) this.#splice([from, to, ""], [before.comma - 1, before.comma, ""]);
    else this.#splice([from, to, ""]);
    if (typeof path.at(-1) === "string") this.remove(path);
  }

  /** @type {(path: Path, key: string) => void} */
  rename(path, key) {
    const member = this.#member(path);
    if (member) this.#splice([member.from, member.keyTo, print(key)]);
  }

  /** @type {(path: Path, position: number) => void} Swaps a member with the one before it. Comments above each go along. */
  raise(path, position) {
    const [first, second] = this.members(path).slice(position - 1).map(({ from, span }) => {
      const remarks = /(?<=\n[ \t]*)(?:\/\/.*\n[ \t]*)+$/.exec(this.text.slice(0, from))?.[0] ?? "";
      return { from: from - remarks.length, to: span.to };
    });
    this.#splice([second.from, second.to, this.text.slice(first.from, first.to)], [first.from, first.to, this.text.slice(second.from, second.to)]);
  }

  /** @type {(path: Path, value: unknown) => void} Adds to what may be nothing, one value or a list. */
  push(path, value) {
    const span = this.at(path);
    if (!span || span.value === null) this.put(path, value);
    else if (Array.isArray(span.value)) this.put([...path, span.value.length], value);
    else this.#splice([span.to, span.to, `, ${print(value)}]`], [span.from, span.from, "["]);
  }

  /** @type {(path: Path) => Path[]} The values of what may be nothing, one value or a list. */
  each(path) {
    const value = this.get(path);
    return Array.isArray(value) ? value.map((_, i) => [...path, i]) : value === undefined || value === null ? [] : [path];
  }
}
