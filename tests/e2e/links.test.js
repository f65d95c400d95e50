import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

const NOT_OURS = /^(\.git|build|node_modules|state)$/;

function pagesIn(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const name = path.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_OURS.test(name) ? [] : pagesIn(name);
    return name.endsWith(".md") ? [name] : [];
  });
}

const prose = (page) => fs.readFileSync(page, "utf8").replace(/^ *```[^]*?^ *```/gm, "");

/** As GitHub makes them: a repeated heading gets -1, -2 and so on. */
function anchorsOf(page) {
  const anchors = new Set();
  for (const [, heading] of prose(page).matchAll(/^#+ +(.*)/gm)) {
    const words = heading.replace(/\]\(.*?\)/g, "").toLowerCase();
    const plain = words.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
    let anchor = plain;
    for (let n = 1; anchors.has(anchor); n++) anchor = `${plain}-${n}`;
    anchors.add(anchor);
  }
  return anchors;
}

function linksOf(page) {
  const text = prose(page).replace(/`[^`\n]*`/g, "");
  return [...text.matchAll(/(?:\]\(|^\[[^\]]+\]: +|(?:src|href)=")([^\s)"]+)/gm)]
    .map((match) => decodeURI(match[1]))
    .filter((link) => !/^[a-z]+:/.test(link));
}

const links = pagesIn(".").flatMap((page) =>
  linksOf(page).map((link) => {
    const [file, anchor] = link.split("#");
    return { page, link, anchor, target: file ? path.join(path.dirname(page), file) : page };
  }),
);

test("every relative link and anchor resolves", () => {
  assert.ok(links.some(({ anchor }) => anchor));
  const resolves = ({ target, anchor }) =>
    !target.startsWith("..") && fs.existsSync(target) && (!anchor || anchorsOf(target).has(anchor));
  const broken = links.filter((each) => !resolves(each));
  assert.deepEqual(broken.map(({ page, link }) => `${page}: ${link}`), []);
});

test("every page of the manual is linked from another", () => {
  const linked = new Set(links.filter((l) => l.page !== l.target).map((l) => l.target));
  assert.deepEqual(pagesIn("docs").filter((page) => !linked.has(page)), []);
});

const SOURCE_PATH =
  /(?<![\w./-])(?:\.ci|bench|bindings|cmake|docs|lib\/gump|packaging|scripts|src|stock|tests|web|worlds)\/[\w./*-]*/g;

/** Paths that look like ours, but are in a reader's world or are names for `require`. */
const IN_A_WORLD = /^(tests\/[\w*]+\.story|stock\/(commands|data|logics|modules|windows)\/.*)$/;

/** A `*`, or a word in capitals such as AREA, stands for any name. */
function existsLike([part, ...rest], folder = ".") {
  if (!part) return true;
  if (!fs.statSync(folder).isDirectory()) return false;
  const like = new RegExp(`^${part.replaceAll(".", "\\.").replace(/\*|[A-Z]{3,}/g, ".*")}$`);
  return fs.readdirSync(folder).some((name) => like.test(name) && existsLike(rest, path.join(folder, name)));
}

test("every source path that a page names exists", () => {
  const named = ["README.md", "bench/README.md", ...pagesIn("docs")].flatMap((page) => {
    const text = prose(page).replace(/\]\(.*?\)/g, "]");
    return (text.match(SOURCE_PATH) ?? []).map((name) => ({ page, name: name.replace(/\.$/, "") }));
  });
  assert.ok(named.some(({ name }) => name.startsWith("src/")));
  const missing = named.filter(({ name }) => !IN_A_WORLD.test(name) && !existsLike(name.split("/")));
  assert.deepEqual(missing.map(({ page, name }) => `${page}: ${name}`), []);
});
