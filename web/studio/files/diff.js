// The difference between two texts, and the merging of two people's changes, by lines.

const REACH = 300;

/** @typedef {{from: number, to: number, lines: string[]}} Change Replaces the old lines from..to. */

/** @type {(old: string[], now: string[]) => Change[]} */
export function changes(old, now) {
  const found = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; i++, j++) {
    if (old[i] === now[j]) continue;
    let [to, end] = [old.length, now.length];
    search: for (let far = 1; far < REACH; far++)
      for (let a = i, b = j + far; b >= j; a++, b--)
        if (a < old.length && old[a] === now[b]) {
          [to, end] = [a, b];
          break search;
        }
    found.push({ from: i, to, lines: now.slice(j, end) });
    [i, j] = [to, end];
  }
  return found;
}

/**
 * A part that two people changed in different ways, as each of them has it.
 * @typedef {{where: string, mine: string, theirs: string, mayKeepBoth?: boolean}} Clash
 * @typedef {(clash: Clash) => string} Choose Gives "mine", "theirs" or "both".
 * @typedef {(base: string, mine: string, theirs: string, choose: Choose) => string} Merge
 */

/** @type {(a: Change, b: Change) => boolean} `a` starts no later. */
function collide(a, b) {
  if (b.from !== a.to) return b.from < a.to;
  // A line that is added beside what was removed may well have belonged to it.
  const adds = (/** @type {Change} */ { from, to, lines }) => lines.length > to - from;
  const removes = (/** @type {Change} */ { from, to, lines }) => lines.length < to - from;
  return a.from === b.to || (adds(a) && removes(b)) || (removes(a) && adds(b));
}

/** @type {Merge} */
export function mergeLines(base, mine, theirs, choose) {
  const old = base.split("\n");
  const sides = [mine, theirs].map((text) => changes(old, text.split("\n")));
  /** @type {Change[][]} */
  const groups = [];
  for (const change of sides.flat().sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = groups.at(-1);
    if (last?.some((other) => collide(other, change))) last.push(change);
    else groups.push([change]);
  }
  let done = 0;
  const parts = groups.flatMap((group) => {
    const [from, to] = [group[0].from, Math.max(...group.map((change) => change.to))];
    const before = old.slice(done, from);
    done = to;
    if (group.length === 1) return [...before, ...group[0].lines];
    const [my, their] = sides.map((side) =>
      group.filter((change) => side.includes(change)).reduceRight((lines, change) => [...lines.slice(0, change.from - from), ...change.lines, ...lines.slice(change.to - from)], old.slice(from, to)),
    );
    const clash = { where: `Line ${from + 1}`, mine: my.join("\n"), theirs: their.join("\n"), mayKeepBoth: !!my.length && !!their.length };
    const choice = clash.mine === clash.theirs ? "mine" : choose(clash);
    return [...before, ...(choice === "mine" ? [] : their), ...(choice === "theirs" ? [] : my)];
  });
  return [...parts, ...old.slice(done)].join("\n");
}
