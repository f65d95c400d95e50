// Two people's changes to one file are both kept, and a person is asked only where they clash.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { mergeJson } from "../../web/studio/dialogs/merge.js";
import { Source } from "../../web/studio/dialogs/source.js";
import { choicesOf, keepNewViewsApart, renameView, viewNames } from "../../web/studio/dialogs/views.js";
import { mergeLines } from "../../web/studio/files/diff.js";

const never = (clash) => assert.fail(`asked about ${JSON.stringify(clash)}`);

test("lines merge unless they overlap", () => {
  const merged = (texts, choose = never) => mergeLines(...texts.map((text) => [...text].join("\n")), choose).replaceAll("\n", "");
  assert.equal(merged(["abcd", "aBcd", "abCd"]), "aBCd");
  assert.equal(merged(["abcd", "aXbcd", "aBcd"]), "aXBcd");
  assert.equal(merged(["abcd", "aBcd", "aBcD"]), "aBcD");
  const answers = ["mine", "theirs", "both"];
  assert.equal(merged(["abcdefg", "1b3d5fG", "2b4d6fg"], () => answers.shift()), "1b4d65fG");
  assert.equal(merged(["abcd", "ad", "abcXd"], () => "theirs"), "abcXd");
  assert.equal(merged(["ab", "aXb", "aYb"], () => "both"), "aYXb");
});

test("a fault after a comment is found, and at once", () => {
  for (const text of [`{\n${"/".repeat(100)}\n'a': 1}`, '{/* a */ @ /* b */ "x": 1}'])
    assert.throws(() => new Source(text), /Line 1 cannot be read/);
});

const BASE = `{
  "start": {
    "text": "Well?",
    "choices": [
      // The usual.
      {"text": "A", "view": "more"},
      {"text": "B", "exit": true},
      {"text": "C", "exit": true}
    ]
  },
  "more": {"text": "More.", "exit": true}
}
`;
const answer = (...path) => ["start", "choices", ...path];
function edited(text, ...edits) {
  const source = new Source(text);
  for (const edit of edits) edit(source);
  return source.text;
}

test("any two edits to different parts of a dialog give what one person would have got", () => {
  const at = (source, text) => source.get(answer()).findIndex((choice) => choice.text.startsWith(text));
  const edits = [
    (s) => s.put(answer(at(s, "A"), "text"), "Ah"),
    (s) => s.put(answer(at(s, "A"), "once"), true),
    (s) => s.put(answer(at(s, "B"), "text"), "Bah"),
    (s) => s.remove(answer(at(s, "B"), "exit")),
    (s) => s.remove(answer(at(s, "C"))),
    (s) => s.put(["more", "text"], "Less."),
    (s) => s.put(["last"], { text: "Last." }),
    (s) => (s.text = s.text.replace("The usual", "The rule")),
  ];
  for (const [i, one] of edits.entries())
    for (const other of edits.slice(i + 1))
      for (const [mine, theirs] of [[one, other], [other, one]])
        assert.equal(mergeJson(BASE, edited(BASE, mine), edited(BASE, theirs), never), edited(BASE, one, other), `${mine} and ${theirs}`);
});

test("added, moved and renamed parts merge", () => {
  const merged = (mine, theirs) => JSON.parse(mergeJson(BASE, edited(BASE, mine), edited(BASE, theirs), never).replace(/\/\/.*/, ""));
  const texts = (mine, theirs) => merged(mine, theirs).start.choices.map(({ text }) => text).join("");
  const adding = (text) => (s) => s.put(answer(3), { text });
  assert.equal(texts(adding("X"), adding("Y")), "ABCYX");
  assert.equal(texts(adding("X"), adding("X")), "ABCX");
  assert.equal(texts(adding("X"), (s) => s.remove(answer(2))), "ABX");
  const reworded = (s) => (s.put(answer(0, "text"), "a"), adding("X")(s), s.raise(answer(), 3), s.raise(answer(), 2));
  assert.deepEqual(merged(reworded, (s) => s.put(answer(0, "once"), true)).start.choices[0], { text: "a", view: "more", once: true });
  assert.equal(texts((s) => s.raise(answer(), 2), (s) => s.put(answer(1, "text"), "b")), "ACb");
  assert.equal(merged((s) => renameView(s, "more", "less"), (s) => s.put(["more", "text"], "Less.")).less.text, "Less.");

  const [mine, theirs] = [1, 2].map((i) => new Source(edited(BASE, (s) => (s.put(["view_2"], { text: `${i}` }), s.put(answer(i, "view"), "view_2")))));
  keepNewViewsApart(new Source(BASE), mine, theirs);
  const both = new Source(mergeJson(BASE, mine.text, theirs.text, never));
  assert.deepEqual([1, 2].map((i) => both.get([both.get(answer(i, "view")), "text"])), ["1", "2"]);
});

test("each clash is settled alone", () => {
  const mine = edited(BASE, (s) => (s.put(["start", "text"], "Mine"), s.put(answer(0, "once"), true), s.remove(answer(2))));
  const theirs = edited(BASE, (s) => (s.put(["start", "text"], "Theirs"), s.put(answer(2, "once"), true)));
  const answers = ["mine", "theirs"];
  assert.equal(mergeJson(BASE, mine, theirs, () => answers.shift()), edited(theirs, (s) => (s.put(["start", "text"], "Mine"), s.put(answer(0, "once"), true))));
  assert.deepEqual(answers, []);
});

test("the starter world's dialogs keep their layout through a merge", () => {
  const folder = "worlds/saltmarsh/dialogs";
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith(".json"))) {
    const text = fs.readFileSync(`${folder}/${name}`, "utf8");
    const each = (key) => (s) => viewNames(s).flatMap((view) => choicesOf(s, view)).forEach((path) => s.put([...path, key], 1));
    assert.equal(mergeJson(text, edited(text, each("b")), edited(text, each("a")), never), edited(text, each("a"), each("b")), name);
  }
});
