// What a dialog's views are, and what refers to them.

/** @typedef {import("./source.js").Source} Source */
/** @typedef {import("./source.js").Path} Path */

/** @param {Source} source */
export const viewNames = (source) => [...new Set(source.members([]).flatMap(({ key = "", span }) => (key !== "$schema" && span.members ? [key] : [])))];

/** @param {Source} source */
export const firstView = (source) => (source.at(["1"]) ? "1" : "start");

/** @type {(source: Source, view: string) => Path[]} */
export const choicesOf = (source, view) => source.members([view, "choices"]).map((_, i) => [view, "choices", i]);

/** @type {(source: Source, visit: (key: string, path: Path) => void, path?: Path) => void} Every key, at any depth. */
export function walk(source, visit, path = []) {
  for (const [i, { key }] of source.members(path).entries()) {
    if (key !== undefined && path.length) visit(key, [...path, i]);
    walk(source, visit, [...path, i]);
  }
}

/** @type {(source: Source, path: Path) => string[]} Of one name, a list of them, or amounts by name. */
export function namesAt(source, path) {
  return source.each(path).flatMap((each) => source.at(each)?.members?.map(({ key }) => `${key}`) ?? `${source.get(each)}`);
}

/** @type {(source: Source, old: string, name: string) => void} */
export function renameView(source, old, name) {
  for (const [i, { key }] of source.members([]).entries()) if (key === old) source.rename([i], name);
  walk(source, (key, path) => {
    const isLink = path.length === 4 && ["view", "next_view", "review"].includes(key);
    if (!isLink && !/^visits_m(in|ax)$/.test(key)) return;
    source.rename([...path, old], name);
    for (const each of source.each(path)) if (`${source.get(each)}` === old) source.put(each, name);
  });
}

/** @type {(source: Source, view: string) => void} Choices that led there end the conversation instead. */
export function removeView(source, view) {
  source.remove([view]);
  for (const choice of viewNames(source).flatMap((name) => choicesOf(source, name)))
    for (const key of ["view", "next_view", "review"]) {
      if (`${source.get([...choice, key])}` !== view) continue;
      source.remove([...choice, key]);
      if (key === "view") source.put([...choice, "exit"], true);
    }
}

/** @type {(...sources: Source[]) => string} */
function freeName(...sources) {
  for (let number = 2; ; number++) if (!sources.some((source) => source.at([`view_${number}`]))) return `view_${number}`;
}

/** @type {(source: Source) => string} Gives the new view's name. */
export function addView(source) {
  const name = freeName(source);
  source.put([name], { text: "…", choices: [{ text: "Goodbye.", exit: true }] });
  return name;
}

/** @type {(base: Source, mine: Source, theirs: Source) => void} Two people's new views are given the same names, so mine take others. */
export function keepNewViewsApart(base, mine, theirs) {
  for (const name of viewNames(mine))
    if (name !== firstView(mine) && !base.at([name]) && theirs.at([name]) && JSON.stringify(mine.get([name])) !== JSON.stringify(theirs.get([name])))
      renameView(mine, name, freeName(base, mine, theirs));
}
