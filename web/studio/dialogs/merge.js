// Merges two people's changes to a JSON text, member by member. Comments and layout are kept.
import { Source } from "./source.js";

/**
 * @typedef {object} Part A member, or the whole text.
 * @property {string} lead The blanks and comments before it.
 * @property {string} head Its key and colon.
 * @property {string} [key]
 * @property {string} text
 * @property {any} value
 * @property {Part[]} [members]
 * @property {string} [tail] What follows its last member.
 */

/** @typedef {{parts: Part[], mine: any, theirs: any, isOrder?: boolean}} ValueClash `parts` lead to it. A removed value is undefined. */
/** @typedef {(clash: ValueClash) => string} Choose */

/** @type {(text: string, span: import("./source.js").Span) => Part} */
function partOf(text, { from, to, value, members }) {
  let at = from + 1;
  /** @type {number | undefined} */
  let comma;
  const gap = (/** @type {number} */ end) => (comma ? text.slice(at, comma - 1) + text.slice(comma, end) : text.slice(at, end));
  const parts = members?.map((member) => {
    const part = { ...partOf(text, member.span), lead: gap(member.from), head: text.slice(member.from, member.span.from), key: member.key };
    [at, comma] = [member.span.to, member.comma];
    return part;
  });
  return { lead: "", head: "", text: text.slice(from, to), value, members: parts, tail: members && (comma ? "," : "") + gap(to) };
}

/** @type {(a?: Part, b?: Part) => boolean} */
const isSame = (a, b) => JSON.stringify(a?.value) === JSON.stringify(b?.value);

/**
 * Which of the old members each new one is. It is found by its key, by what it holds, by its wording, by all but that, or by its neighbours.
 * @type {(old: Part[], now: Part[], isTop: boolean) => (Part | undefined)[]}
 */
function trace(old, now, isTop) {
  /** @type {(Part | undefined)[]} */
  const found = now.map(() => undefined);
  const left = new Set(old);
  const pair = (/** @type {(a: Part, b: Part) => boolean} */ fits) =>
    now.forEach((part, i) => (found[i] ??= [...left].find((each) => fits(each, part) && left.delete(each))));
  pair((a, b) => a.key === b.key && (a.text === b.text || isSame(a, b)));
  pair((a, b) => a.key === b.key && (a.key !== undefined || (!!a.value?.text && a.value.text === b.value?.text)));
  const unworded = (/** @type {Part} */ { key, value }) => key === undefined && !!value?.text && JSON.stringify({ ...value, text: "" });
  const isOnly = (/** @type {Part[]} */ parts, /** @type {Part} */ part) => parts.filter((each) => unworded(each) === unworded(part)).length === 1;
  pair((a, b) => !!unworded(a) && unworded(a) === unworded(b) && isOnly([...left], a) && isOnly(now.filter((_, i) => !found[i]), b));
  if (isTop) pair(isSame); // renamed
  for (let from = 0, to = 0; from < now.length && now[0].key === undefined; from = ++to) {
    while (to < now.length && !found[to]) to++;
    const between = old.slice(from && old.indexOf(/** @type {Part} */ (found[from - 1])) + 1, to < now.length ? old.indexOf(/** @type {Part} */ (found[to])) : undefined);
    const free = between.filter((part) => left.has(part));
    if (free.length === to - from) free.forEach((part, i) => left.delete((found[from + i] = part)));
  }
  return found;
}

/** @type {(base: string | undefined, mine: string, theirs: string) => string} For what has no meaning, so is never asked about. */
const either = (base, mine, theirs) => (theirs === base ? mine : theirs);

/** @type {(base: string | undefined, mine: string, theirs: string) => string} Where both wrote comments, both stay. */
const eitherGap = (base, mine, theirs) => (new Set([base, mine, theirs]).size === 3 && mine.includes("/") ? (theirs.includes("/") ? theirs : "") + mine : either(base, mine, theirs));

/** @type {(base: Part, mine: Part, theirs: Part, parts: Part[], choose: Choose) => string} */
function mergeMembers(base, mine, theirs, parts, choose) {
  const old = base.members ?? [];
  /** @type {(side: Part) => Map<Part | string, Part>} By the old member that each is. Two that are new are one if they have one key, or one value. */
  const identify = ({ members = [] }) => {
    const found = trace(old, members, !parts.length);
    const names = members.map(({ key, value }, i) => found[i] ?? key ?? JSON.stringify(value));
    return new Map(names.map((name, i) => [found[i] ?? `${names.slice(0, i).filter((each) => each === name).length} ${name}`, members[i]]));
  };
  const [my, their] = [identify(mine), identify(theirs)];

  const shared = old.filter((part) => my.has(part) && their.has(part));
  const [myOrder, theirOrder] = [my, their].map((side) => /** @type {Part[]} */ ([...side.keys()]).filter((name) => shared.includes(name)));
  const differ = (/** @type {Part[]} */ a, /** @type {Part[]} */ b) => a.some((part, i) => part !== b[i]);
  const values = (/** @type {Part[]} */ order) => order.map(({ key, value }) => key ?? value);
  const takesMyOrder = differ(myOrder, shared) && differ(myOrder, theirOrder) && (!differ(theirOrder, shared) || choose({ parts, mine: values(myOrder), theirs: values(theirOrder), isOrder: true }) === "mine");
  const [leader, follower] = takesMyOrder ? [my, their] : [their, my];
  const order = [...leader.keys()];
  let place = 0;
  for (const name of follower.keys()) {
    while (!leader.has(name) && place < order.length && !follower.has(order[place]) && typeof order[place] === "string") place++;
    if (!leader.has(name)) order.splice(place, 0, name);
    place = order.indexOf(name) + 1;
  }

  const printed = order.flatMap((name) => {
    const [was, a, b] = [typeof name === "string" ? undefined : name, my.get(name), their.get(name)];
    const one = /** @type {Part} */ (b ?? a);
    if (a && b) return eitherGap(was?.lead, a.lead, b.lead) + either(was?.head, a.head, b.head) + mergeParts(was, a, b, [...parts, was ?? one], choose);
    const stays = !was || (!isSame(was, one) && choose({ parts: [...parts, was], mine: a?.value, theirs: b?.value }) === (a ? "mine" : "theirs"));
    return stays ? one.lead + one.head + one.text : [];
  });
  const [tail, myTail, theirTail] = [base, mine, theirs].map((part) => part.tail?.replace(/^,/, "").slice(0, -1) ?? "");
  const lastComma = printed.length && theirs.tail?.startsWith(",") ? "," : "";
  const spaced = printed.map((text, i) => (i && !/^\s/.test(text) ? ` ${text}` : text));
  return theirs.text[0] + spaced.join(",") + lastComma + eitherGap(tail, myTail, theirTail) + theirs.text.at(-1);
}

/** @type {(base: Part | undefined, mine: Part, theirs: Part, parts: Part[], choose: Choose) => string} */
function mergeParts(base, mine, theirs, parts, choose) {
  if (theirs.text === base?.text) return mine.text;
  if (mine.text === base?.text || mine.text === theirs.text) return theirs.text;
  const isOneKind = !!mine.members && mine.text[0] === theirs.text[0];
  if (isOneKind && base?.text[0] === mine.text[0]) return mergeMembers(base, mine, theirs, parts, choose);
  if (isOneKind && !base && parts.length > 1) return mergeMembers({ ...theirs, members: [] }, mine, theirs, parts, choose);
  return isSame(mine, theirs) || choose({ parts, mine: mine.value, theirs: theirs.value }) === "theirs" ? theirs.text : mine.text;
}

/** @type {(base: string, mine: string, theirs: string, choose: Choose) => string} It throws if one cannot be read. */
export function mergeJson(base, mine, theirs, choose) {
  const [was, a, b] = [base, mine, theirs].map((text) => {
    const { root } = new Source(text);
    return { before: text.slice(0, root.from), part: partOf(text, root), after: text.slice(root.to) };
  });
  return eitherGap(was.before, a.before, b.before) + mergeParts(was.part, a.part, b.part, [], choose) + eitherGap(was.after, a.after, b.after);
}
