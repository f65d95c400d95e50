// The browser's packet decoder, on libgump's vectors and against libgump itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { parseStyled } from "../../web/client/spans.js";
import { apply } from "../../web/gump/apply.js";
import { KINDS } from "../../web/gump/layout.js";
import { decode, encodeReply } from "../../web/gump/packets.js";
import { binary, makeFolder } from "./support.js";

const VECTORS = "tests/gump/vectors";
const REAL = "../shared/data/gump/real";

const libgump = (...args) => execFileSync(binary, ["gump", ...args]);
const readHex = (file) => Buffer.from(fs.readFileSync(file, "utf8").replace(/\s/g, ""), "hex");
const named = (folder, ending) =>
  fs.readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? path.join(folder, name.slice(0, -ending.length)) : []));

/** The canonical form of docs/libgump/gumps.md. */
function print({ serial, id, x, y, flags, items }) {
  const texts = [];
  const lines = items.flatMap(({ kind, fields, text, tail, serial }) => {
    const words = (KINDS.get(kind)?.layout ?? []).map((name) => {
      if (name !== "text") return fields[name];
      return texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1;
    });
    const colour = kind === "gumppic" || kind === "tilepic" ? words.pop() : undefined;
    const hue = colour === undefined || (!colour && !tail) ? "" : kind === "gumppic" ? ` hue=${colour}` : `,${colour}`;
    return [[kind, ...words].join(" ") + hue + (tail && ` ${tail}`), ...(serial ? [`serial ${serial}`] : [])];
  });
  const quoted = texts.map((text) => JSON.stringify(text));
  return [`gump ${serial} ${id} ${x} ${y}`, ...[...flags].sort(), ...lines, "texts", ...quoted, ""].join("\n");
}

async function applied(gump, bytes) {
  const packet = await decode(bytes);
  return packet.type === "open" ? packet.gump : apply(gump, packet.update);
}

test("every vector applies", async () => {
  const names = named(VECTORS, ".packet.hex");
  assert.ok(names.length >= 16);
  for (const name of names) {
    const { gump } = await decode(libgump("encode", "--compress", `${name}.before.gump`));
    const after = await applied(gump, readHex(`${name}.packet.hex`));
    assert.equal(print(after), fs.readFileSync(`${name}.after.gump`, "utf8"), name);
  }
});

test("a packet that is cut short is refused", async () => {
  for (const name of ["open-b0", "compressed", "full-profile"]) {
    const whole = readHex(`${VECTORS}/${name}.packet.hex`);
    for (let size = 3; size < whole.length; size++) {
      const cut = Buffer.from(whole.subarray(0, size));
      cut.writeUInt16BE(size, 1);
      await assert.rejects(decode(cut), /cut short/, `${name} at ${size}`);
    }
  }
});

test("real layouts and packets read as in libgump", { skip: !fs.existsSync(REAL) }, async () => {
  const hexes = named(REAL, ".packet.hex");
  for (const name of named(REAL, ".gump")) {
    const bytes = hexes.includes(name) ? readHex(`${name}.packet.hex`) : libgump("encode", "--compress", `${name}.gump`);
    assert.equal(print((await decode(bytes)).gump), `${libgump("show", `${name}.gump`)}`, name);
  }
});

test("libgump's diffs of every kind of element give the new gump", async () => {
  let seed = 7;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const kinds = [...KINDS.keys()];
  const texts = ["", "a <b>", "潮 🐦", "two\nlines"];
  let serial = 0;
  const element = (kind, mark = ++serial) => {
    const fields = KINDS.get(kind).layout.map((name) => below(name === "text" ? texts.length : 3));
    const tail = kind === "tooltip" || kind === "xmfhtmltok" ? ` @${below(3)} of  it@` : "";
    const isMarker = ["page", "group", "endgroup"].includes(kind);
    return { kind, mark, line: isMarker ? `${kind} ${fields.length ? mark : ""}` : `${kind} ${fields.join(" ")}${tail}\nserial ${mark}` };
  };
  const folder = makeFolder();
  const save = (name, elements) => {
    const lines = ["gump 1 2 3 4", ...elements.map(({ line }) => line), "texts", ...texts.map((text) => JSON.stringify(text))];
    fs.writeFileSync(path.join(folder, name), lines.join("\n"));
    return path.join(folder, name);
  };

  let elements = [...kinds, ...kinds, ...kinds].map((kind) => element(kind));
  let { gump } = await decode(libgump("encode", save("old", elements)));
  let updates = 0;
  for (let round = 0; round < 25; round++) {
    const old = save("old", elements);
    elements = elements.flatMap((each) => {
      const roll = below(30);
      if (roll > 2) return roll < 7 ? element(each.kind, each.mark) : each;
      return roll === 0 ? [] : roll === 1 ? [each, element(kinds[below(kinds.length)])] : each;
    });
    const bytes = libgump("diff", "--profile", "full", old, save("new", elements));
    updates += bytes[0] === 0xbf;
    gump = await applied(gump, bytes);
    assert.equal(print(gump), `${libgump("show", path.join(folder, "new"))}`, `round ${round}`);
  }
  assert.ok(updates > 20, `only ${updates} were updates`);
});

test("libgump reads a reply", () => {
  const reply = encodeReply({ serial: 0xfffffffe, id: 2, button: 3, switches: [4, 5], entries: [[6, "潮 🐦"]] });
  const folder = makeFolder({ "reply.bin": reply });
  assert.match(`${libgump("decode", path.join(folder, "reply.bin"))}`, /4294967294 2\b[^]*3[^]*4[^]*5[^]*6 "潮 🐦"/);
});

test("style codes are those of the server", () => {
  const source = /names\[STYLE_COUNT\] = \{([^}]*)\}/.exec(fs.readFileSync("src/base/styled.c", "utf8"))[1];
  const names = [...source.matchAll(/"(.+?)"/g)].map(([, name]) => name);
  assert.ok(names.length > 20);
  names.forEach((name, code) => {
    const [span, after] = parseStyled(`\x01${String.fromCharCode(65 + code)}${{ "#": "ff8800", reference: "02000000000000a1" }[name] ?? ""}in\x02out`);
    assert.deepEqual([span.text, span.rgb ?? span.style[0], after], ["in", name === "#" ? "ff8800" : name, "out"]);
    assert.equal(span.reference, name === "reference" ? "#x2000000000000a1" : undefined);
  });
});
