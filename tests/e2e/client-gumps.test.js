// The gump renderer in Chromium, fed by libgump.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, test } from "node:test";
import { launchBrowser } from "./browser.js";
import { PHONE, Tab, until } from "./client-support.js";
import { clientWorld } from "./client-world.js";
import { binary, makeFolder, startServer } from "./support.js";

const REAL = "../shared/data/gump/real";
const DOT = Buffer.from("89504e470d0a1a0a0000000d4948445200000001000000010100000000376ef9240000000a4944415478016360000000020001737501180000000049454e44ae426082", "hex");
const folder = makeFolder();
const problems = [];
let browser, server, tab, page;

before(async () => {
  server = await startServer(makeFolder({ ...clientWorld, "art/gumps/7.png": DOT }));
  browser = await launchBrowser();
  tab = await (await Tab.open(browser, server, problems, { wired: true })).join("Ada");
  page = tab.page;
});
afterEach(async () => {
  tab.wire.page.send(Buffer.from("bf000d00040000000200000000", "hex"));
  await page.locator(".gump").waitFor({ state: "detached" });
  assert.deepEqual(problems.splice(0).filter((problem) => !problem.includes("404")), []);
});
after(() => Promise.all([browser.close(), server.stop()]));

const libgump = (...args) => execFileSync(binary, ["gump", ...args]);

function save(name, contents) {
  fs.writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}

/** Texts stand in the layout as JSON strings, and each element's serial is its place in the list. */
function file(name, elements) {
  const texts = [];
  const lines = elements.flatMap((line, i) => {
    const numbered = line.replace(/".*"/, (text) => texts.push(text) - 1);
    return /^(page|group|endgroup|no)/.test(line) || !line ? line : [numbered, `serial ${i + 1}`];
  });
  return save(name, ["gump 1 2 0 0", ...lines, "texts", ...texts].join("\n"));
}

function show(elements, to = tab) {
  to.wire.page.send(libgump("encode", file("shown", elements)));
  return to.page.getByRole("dialog");
}

function change(before, after) {
  const packet = libgump("diff", "--profile", "full", file("before", before), file("after", after));
  assert.equal(packet[0], 0xbf);
  tab.wire.page.send(packet);
}

const setHeader = (fields) => tab.wire.page.send(Buffer.from(`bf001cface0041000000000100000002${fields}00000000`.replaceAll(" ", ""), "hex"));

/** Gives each reply that the action causes, as libgump prints it, on one line. */
async function replies(action) {
  const start = tab.wire.sent.length;
  await action();
  await tab.box.evaluate((box) => box.form.requestSubmit());
  await until(() => tab.wire.sent.slice(start).some((frame) => typeof frame === "string"));
  const packets = tab.wire.sent.slice(start).filter((frame) => typeof frame !== "string");
  return packets.map((packet) => `${libgump("decode", save("reply", packet))}`.trim().split("\n").slice(1).join("; "));
}

const frame = (width, height, title = "Stall") => [`resizepic 0 0 60000 ${width} ${height}`, `croppedtext 0 0 0 0 0 "${title}"`];
const button = (y, id, caption, hue = 0) => [`button 12 ${y} 60012 60012 1 0 ${id}`, `croppedtext 12 ${y} 150 32 ${hue} "${caption}"`];
const named = (element, name) => [element, `croppedtext 0 0 0 0 0 "${name}"`];

test("controls are named by their captions, and a reply carries their values", async () => {
  const window = show([
    ...frame(340, 330, "<i>Stall</i>"),
    ...["checkbox 12 12 60020 60020 0 11", 'croppedtext 12 12 100 32 0 "Wrap it"', "group 1"],
    ...["radio 112 12 60020 60020 1 12", 'croppedtext 112 12 100 32 0 "Eel"'],
    ...["radio 212 12 60020 60020 0 13", 'croppedtext 212 12 100 32 0 "Crab"', "endgroup"],
    ...named('textentrylimited 12 52 150 32 0 1 "" 5', "Note"),
    ...named('combobox 170 52 150 2 0 "Raw\\nSmoked"', "Cure"),
    "hitbox 0 0 0 0 77",
    ...named("slider 12 92 150 3 4 1 9", "Salt"),
    ...named("minmaxbuttons 170 92 150 4 1 1 5", "Count"),
    ...button(132, 21, "Buy"),
    ...button(172, 22, "Steal", 60001),
    ...["gumppictiled 12 212 200 20 60030", "gumppictiled 12 212 50 20 60032", 'croppedtext 12 212 200 20 0 "Stock"'],
    ...named("resizepic 220 212 60003 20 20", "gumps/7.png\\tAn eel"),
    'htmlgump 12 240 300 60 "&lt;b> \\u0001Bred\\u0002 <img src=x onerror=alert(1)><script>x</script><b>bold</b> 1 < 2" 0 0',
  ]).and(page.getByRole("dialog", { name: "<i>Stall</i>" }));
  const control = (role, name) => window.getByRole(role, { name });
  assert.equal(await control("meter", "Stock").getAttribute("aria-valuenow"), "25");
  assert.equal(await window.locator(".paragraph").innerText(), "<b> red xbold 1 < 2");
  assert.equal(await window.locator(".paragraph .s-red").innerText(), "red");
  assert.equal(await window.locator("img, script").count(), 1);
  await until(() => control("img", "An eel").evaluate((image) => image.naturalWidth === 1));

  await control("checkbox", "Wrap it").check();
  await control("radio", "Crab").check();
  await control("textbox", "Note").pressSequentially("潮 eels");
  await control("slider", "Salt").press("ArrowRight");
  await control("spinbutton", "Count").fill("99");
  const values = 'switch 11; switch 13; entry 1 "潮 eel"; entry 2 "1"; entry 3 "5"; entry 4 "5"';
  assert.deepEqual(await replies(() => control("combobox", "Cure").selectOption("Smoked")), [`button 77; ${values}`]);
  const pressed = async (action) => (await replies(action)).map((reply) => reply.split(";")[0]);
  assert.deepEqual(await pressed(() => control("button", "Buy").dblclick()), ["button 21"]);
  assert.deepEqual(await pressed(() => control("textbox", "Note").press("Enter")), ["button 21"]);
  assert.deepEqual(await pressed(() => control("button", "Buy").press("1")), ["button 21"]);
  assert.ok(await control("button", "Steal").isDisabled());
  assert.deepEqual(await pressed(() => control("button", "Steal").click({ force: true })), []);
  assert.deepEqual(await pressed(() => control("button", "Close").click()), ["button 0"]);
  await window.waitFor({ state: "detached" });
});

test("focus, scroll and half-typed text survive an update and a resend", async () => {
  const version = (first, text, id) => [
    ...frame(300, 220),
    first,
    ...named(`textentry 12 40 200 32 0 1 "${text}"`, "Offer"),
    "databox 12 80 200 80",
    ...button(0, id, "Top"),
    ...button(400, 6, "Bottom"),
  ];
  const window = show(version("", "", 5));
  const [entry, list] = [window.getByRole("textbox"), window.locator(".databox")];
  await list.evaluate((box) => (box.scrollTop = 120));
  await entry.pressSequentially("thre");
  await entry.press("ArrowLeft");
  change(version("", "", 5), version('text 12 12 0 "Updated"', "none", 7));
  await window.getByText("Updated").waitFor();
  show(version('text 12 12 0 "Resent"', "none", 7));
  await window.getByText("Resent").waitFor();
  await page.keyboard.type("e");
  assert.deepEqual([await entry.inputValue(), await list.evaluate((box) => box.scrollTop)], ["three", 120]);
  assert.deepEqual(await replies(() => page.keyboard.press("Enter")), ['button 7; entry 1 "three"']);

  change(version('text 12 12 0 "Resent"', "none", 7), version('text 12 12 0 "Resent"', "", 7));
  await until(async () => (await entry.inputValue()) === "");
});

test("an update moves, locks, hides and turns a window; a player drags and dismisses it", async () => {
  const window = show([...frame(200, 100), "page 1", 'text 12 12 0 "One"', "page 2", 'text 12 12 0 "Two"', "button 60 12 7 7 0 1 0"]);
  const place = () => window.evaluate((node) => node.style.translate);
  const drag = async () => {
    const { x, y } = await window.boundingBox();
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + 60);
    await page.mouse.up();
  };
  await window.getByText("One").waitFor();
  setHeader("0064 0032 01 01 ff 02");
  await window.getByText("Two").waitFor();
  await drag();
  await window.press("Escape");
  assert.deepEqual([await place(), await window.getByRole("button", { name: "Close" }).count()], ["100px 50px", 0]);
  assert.ok(await window.getByText("One").isHidden());

  setHeader("ffff ffff 00 00 00 ff");
  await window.waitFor({ state: "hidden" });
  setHeader("ffff ffff ff ff 01 ff");
  await window.waitFor();
  await drag();
  await window.press("ArrowDown");
  setHeader("ffff ffff ff ff ff ff");
  assert.deepEqual(await replies(() => window.getByRole("button", { name: "Two" }).press("Enter")), []);
  await window.getByText("One").waitFor();
  assert.equal(await place(), "130px 106px");
  assert.deepEqual(await replies(() => window.press("Escape")), ["button 0"]);
});

test("containers, effects and art are drawn", async () => {
  const window = show([
    ...["scope 40 30", 'text 5 5 0 "Offset"', "gumppic 100 0 7", "line 0 0 30 40 0xff0000ff"],
    ...["shader 1", "blending 51", "scissor 0 60 10 10", "coloredpolygone 0 60 50 20 0x00ff00ff", "tooltip 0 @Green@"],
    ...["page 0", 'spoiler 0 120 0 "More"', 'text 0 0 0 "Folded"', "hitbox 60 0 20 20 9", "kr_unknown 1 2"],
  ]);
  const [sheet, text] = [await window.locator(".sheet").boundingBox(), await window.getByText("Offset").boundingBox()];
  assert.deepEqual([text.x - sheet.x, text.y - sheet.y], [45, 35]);
  assert.equal((await window.locator("[data-art]").boundingBox()).width, 1);
  assert.equal(await window.locator(".line").evaluate((line) => line.offsetWidth), 50);
  const look = await window.getByTitle("Green").evaluate(({ style }) => [style.background, style.filter, style.opacity, style.clipPath]);
  assert.deepEqual(look, ["rgb(0, 255, 0)", "grayscale(1)", "0.2", "xywh(0px 0px 10px 10px)"]);
  assert.ok(await window.getByText("Folded").isHidden());
  await window.getByText("More").click();
  assert.deepEqual(await replies(() => window.getByRole("button", { name: "Folded" }).click()), ["button 9"]);
});

test("a faulty packet changes nothing, and the next one works", async () => {
  const [before, after] = [[...frame(200, 100), 'text 0 0 0 "Before"'], [...frame(200, 100), 'text 0 0 0 "After"']];
  const window = show(before);
  tab.wire.page.send(Buffer.from("dd000501ff", "hex"));
  change(before, after);
  await window.getByText("After").waitFor();
  assert.match(problems.pop(), /cut short/);
});

test("wide, tall and real windows fit a phone", async () => {
  const phone = await (await Tab.open(browser, server, problems, { wired: true, ...PHONE })).join("Bram");
  const wide = file("wide", [...frame(520, 1500, "潮".repeat(80)), ...button(12, 1, "W".repeat(12))]);
  const real = fs.existsSync(REAL) ? fs.readdirSync(REAL).filter((name) => name.endsWith(".gump")) : [];
  for (const name of real) phone.wire.page.send(libgump("encode", "--compress", path.join(REAL, name)));
  phone.wire.page.send(libgump("encode", wide));
  const view = phone.page.getByRole("dialog", { name: "潮" }).locator(".view");
  assert.ok(await view.evaluate((node) => node.scrollWidth <= node.clientWidth && node.scrollHeight > node.clientHeight));
  const commandTop = (await phone.box.boundingBox()).y;
  for (const window of await phone.page.getByRole("dialog").all()) {
    const { x, y, width, height } = await window.boundingBox();
    assert.ok(x >= 0 && x + width <= 390 && y >= 0 && y + height <= commandTop);
  }
  await phone.close();
});
