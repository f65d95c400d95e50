// The quests' form changes only the lines that it must.
import assert from "node:assert/strict";
import { test } from "node:test";
import { editYaml } from "../../web/studio/yaml-edit.js";

const TEXT = `# Quests
rats:
  name: Rats # short
  steps:
    - {text: One}
    # the hard one
    - text: Two
      kill: rat
  rewards: {xp: 5}

"bell":
  description: >
    Long
    words
`;
const steps = [{ text: "One" }, { text: "Two", kill: "rat" }];
const before = { rats: { name: "Rats", steps, rewards: { xp: 5 } }, bell: { description: "Long words\n" } };
const withRats = (change, text = TEXT) => editYaml(text, before, { ...before, rats: { ...before.rats, ...change } });

test("what has not changed keeps its text and its line ends", () => {
  assert.equal(withRats({}), TEXT);
  const windows = TEXT.replaceAll("\n", "\r\n");
  assert.equal(withRats({ rewards: { xp: 6 } }, windows), windows.replace("xp: 5", "xp: 6"));
});

test("steps move with their comments", () => {
  const moved = '    # the hard one\n    - text: Two\n      kill: rat\n    - {text: "Go, {red}now{/}: no"}\n';
  assert.equal(withRats({ steps: [steps[1], { text: "Go, {red}now{/}: no" }] }), TEXT.replace(/ {4}- \{text: One[^]*rat\n(?= {2}rew)/, moved));
});

test("words that YAML would take for something else are quoted", () => {
  for (const name of ["no", "12", "a: b", "null", "x #y", "", "a\nb"])
    assert.equal(withRats({ name }), TEXT.replace("Rats # short", JSON.stringify(name)));
});

test("a quest is added to an empty file, and deleted without its neighbours", () => {
  assert.equal(editYaml("# None yet\n", {}, { oar: { name: "Oar" } }), "# None yet\noar:\n  name: Oar\n");
  assert.equal(editYaml(TEXT, before, { rats: before.rats }), TEXT.slice(0, TEXT.indexOf('\n"bell"')));
});
