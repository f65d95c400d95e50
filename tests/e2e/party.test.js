// The party game on the real binary: the original protocol, our pages, and an arcade.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, describe, test } from "node:test";
import { launchBrowser, newPage } from "./browser.js";
import { Child, Transcript, binary, makeFolder, mudlark, serve } from "./support.js";
import { frame, openWebSocket } from "./websocket.js";

const WORLD = {
  "world.yaml": "start: town/inn\nparty: {countdown: 1, play_time: 7}\n",
  "regions/town.yaml":
    "rooms:\n  inn: {name: The Inn, description: Low beams., exits: {out: inn}}\n",
  "party/default.lvl": "cccccccccccccccc\n",
};

/** A WebSocket whose transcript has a line for each frame: its opcode and its bytes in hex. */
async function openSocket(url, headers = {}) {
  const heard = new Transcript();
  const hear = (opcode, payload) => {
    const message = opcode === 1 ? Buffer.from(`${payload}`, "base64") : payload;
    if (opcode === 1) assert.equal(`${payload}`, message.toString("base64"));
    heard.add(`${opcode}:${message.toString("hex")}\n`);
  };
  const { socket, status } = await openWebSocket(url, hear, headers);
  if (!socket) return { status };
  socket.on("close", () => heard.end());
  const send = (opcode, bytes) => socket.write(frame(opcode, bytes));
  return { heard, send, socket };
}

async function postText(url, body, options = {}) {
  const [response] = await once(
    http.request(`${url}?t=1`, { method: "POST", ...options }).end(body),
    "response",
  );
  assert.equal(response.statusCode, 200);
  assert.equal(response.headers["access-control-allow-origin"], "*");
  return Buffer.from((await response.toArray()).join(""), "base64").toString("hex");
}

const post = (url, hex, options) =>
  postText(url, Buffer.from(hex, "hex").toString("base64"), options);

async function startParty(t, dataHome, ...settings) {
  const args = [
    "party",
    "--listen",
    "127.0.0.1",
    "--web",
    "0",
    ...settings.flatMap((s) => ["--set", s]),
  ];
  const party = new Child([binary, ...args], { env: { ...process.env, XDG_DATA_HOME: dataHome } });
  t.after(() => party.kill());
  const printed = await party.output.expect("Ctrl-C");
  return Object.assign(party, { printed, url: /(http:\S+\/)party/.exec(printed)[1] });
}

describe("the party game", { concurrency: true, timeout: 90_000 }, () => {
  const browser = launchBrowser();
  after(async () => (await browser).close());

  test("mudlark party speaks the original protocol, and its highscores survive a kill", async (t) => {
    const home = makeFolder();
    let party = await startParty(t, home, "party.countdown=1", "party.play_time=7");
    assert.match(party.printed, /Only this computer/);
    assert.match(party.printed, /[▀▄█ ]{25}/);
    assert.equal((await fetch(party.url)).url, `${party.url}party`);
    assert.deepEqual(await openSocket(`${party.url}play`), { status: 404 });
    let { heard } = await openSocket(party.url, { origin: "http://elsewhere.example" });
    assert.equal(await post(party.url, "010001"), "01010101");
    assert.equal(await post(party.url, "0101027226"), "0200");
    await heard.expect("1:0101\n1:02\n1:050101\n1:04017226\n1:06010400\n1:0901010424\n");
    await heard.expect("1:0a01040101\n1:0b003201640272260032000000000000\n");
    await party.kill();
    assert.ok(fs.existsSync(path.join(home, "mudlark/party.db")));

    party = await startParty(t, home, "party.countdown=1", "party.play_time=1");
    ({ heard } = await openSocket(party.url));
    await post(party.url, "010001");
    await post(party.url, "010102");
    await heard.expect("1:0b000001640272260032000000000000\n");
    assert.equal(await party.kill("SIGTERM"), 0, party.log.text);
  });

  test("bad requests get the protocol's answers and change nothing", async (t) => {
    const server = await serve(t, makeFolder(WORLD), { limited: true });
    const { url } = server;
    const display = await openSocket(url);
    const join = (size) =>
      Buffer.concat([Buffer.of(1, 0, 1), Buffer.alloc(size - 3)]).toString("base64");
    for (const body of ["", "AQ==", "AQA=", "AQAB!", "AQ AB", "AQABAA", "\xff", "AgAB", join(6145)])
      assert.equal(await postText(url, body), "0203", body);

    const headers = { "CONTENT-TYPE": "text/plain", "X-Padding": "x".repeat(7000) };
    assert.equal(await postText(url, join(6144), { headers }), "01010101");
    assert.equal(await post(url, "010103", { localAddress: "127.0.0.2" }), "0200");
    display.send(9, Buffer.alloc(0));
    await display.heard.expect("10:\n");
    assert.equal(display.heard.text, "1:0101\n1:02\n1:050101\n10:\n");

    for (let i = 1; i < 8; i++) await openSocket(url);
    assert.deepEqual(await openSocket(url), { status: 503 });
    display.socket.destroy();
    while ((await post(url, "01000b")) !== "0203");
    await (await openSocket(url)).heard.expect("1:0109\n");

    assert.deepEqual(
      await openSocket(`${url}party/socket`, { origin: "http://elsewhere.example" }),
      { status: 403 },
    );
    const page = await openSocket(`${url}party/socket`);
    page.send(2, Buffer.alloc(257));
    await page.heard.expect("8:");
    assert.doesNotMatch(page.heard.text, /^2:/m);
    assert.equal(
      (await fetch(`${url}party/qr`, { method: "POST", body: "x".repeat(301) })).status,
      413,
    );
    await server.stop();
  });

  test("a world can switch it off", async (t) => {
    const server = await serve(t, makeFolder(WORLD), { settings: { "party.enabled": false } });
    assert.equal((await fetch(`${server.url}party`)).status, 404);
    assert.equal((await fetch(server.url, { method: "POST", body: "AQAB" })).status, 404);
    assert.deepEqual(await openSocket(server.url), { status: 404 });
    assert.deepEqual(await openSocket(`${server.url}party/socket`), { status: 404 });
    await server.stop();
  });

  test("check reads levels and times", () => {
    const files = {
      "party/1.lvl": "a\nax\n",
      "party/9.lvl": "a",
      "world.yaml": "start: town/inn\nparty: {countdown: 256}",
    };
    const { status, stdout, stderr } = mudlark(["check", makeFolder({ ...WORLD, ...files })]);
    assert.equal(status, 1);
    assert.match(stdout + stderr, /party\/1\.lvl:2: .*column 2/);
    assert.match(stdout + stderr, /party\/9\.lvl: .*1\.lvl to 8\.lvl/);
    assert.match(stdout + stderr, /world\.yaml:2: .*from 1 to 255/);
  });

  test("a display and three phones play a game, through reloads", async (t) => {
    const level = { "party/3.lvl": ".\n.\n.\na....c..a\n" }; // one wave lands, at 8.9 s
    const server = await serve(t, makeFolder({ ...WORLD, ...level }), {
      settings: { "party.play_time": 10 },
    });
    const problems = [];
    const display = await newPage(await browser, problems, {
      viewport: { width: 640, height: 360 },
    });
    await display.goto(`${server.url}party`);
    await display.waitForSelector("#qr path[d]");
    const link = await display.getAttribute("#address", "href");

    const phones = [];
    for (const name of ["Circle", "Triangle", "Square"]) {
      const phone = await newPage(await browser, problems, {
        viewport: { width: 360, height: 640 },
        hasTouch: true,
      });
      await phone.addInitScript(() => (navigator.vibrate = () => (document.title = "Buzz")));
      await phone.goto(name === "Square" ? `${server.url}party/join` : link);
      if (name === "Square") {
        await phone.fill("#code-input", (await display.textContent("#code")).toLowerCase());
        await phone.press("#code-input", "Enter");
      }
      await phone.waitForSelector(`#my-name:text-is("${name}")`);
      phones.push(phone);
    }
    const [circle, triangle, square] = phones;
    await circle.fill("#name-input", "R&amp;D");
    await circle.press("#name-input", "Enter");

    await triangle.waitForSelector("#my-energy");
    await Promise.all([triangle.reload(), display.reload()]);
    await triangle.tap('[data-action="clockwise"]'); // from lane 4 to the star in 5
    await square.keyboard.press("q");

    await circle.waitForFunction(() => document.title === "Buzz");
    await circle.waitForSelector('#my-status:has-text("Energy 80")');
    await display.waitForSelector('#score:text-is("100")');
    await display.waitForSelector("#result");
    assert.deepEqual(await display.locator("#players b").allTextContents(), ["0%", "100%", "0%"]);
    assert.equal(await display.textContent("#highscores .ours"), "1R&amp;D100");
    await triangle.waitForSelector(':text("Your share: 100%")');
    assert.notEqual(await square.title(), "Buzz");

    await triangle.reload();
    await triangle.waitForSelector(':text("Your share: 100%")');
    await circle.click("#join");
    await circle.waitForSelector("#name-input");
    assert.ok(await display.isVisible("#result"));
    assert.ok(await triangle.isVisible(':text("Your share: 100%")'));
    await display.goto(`${server.url}party`);
    await display.waitForSelector('#captain:text-is("Circle")');
    assert.equal(await display.textContent("#records"), "3R&amp;D100");
    assert.deepEqual(problems, []);
    await display.close();
    await server.stop();
  });

  test("the lead passes on, and a steering thumb ends and restarts nothing", async (t) => {
    const server = await serve(t, makeFolder(WORLD), { settings: { "party.play_time": 600 } });
    const display = await openSocket(`${server.url}party/socket`);
    display.send(2, [1]);
    const hex = /2:0c(\w+)/.exec(await display.heard.expect(/2:0c\w+\n/))[1];
    const code = Buffer.from(hex, "hex").toString();
    const first = await openSocket(`${server.url}party/socket`);
    first.send(2, [3, ...Buffer.from(code), ...Buffer.alloc(16, 1)]);
    first.send(2, [1]);
    await first.heard.expect("2:1001010101\n");

    const problems = [];
    const phone = await newPage(await browser, problems, {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
    });
    await phone.goto(`${server.url}party`);
    await phone.fill("#code-input", "aaaaaa");
    await phone.press("#code-input", "Enter");
    await phone.waitForSelector('#code-problem:has-text("no game")');
    assert.equal(await phone.inputValue("#code-input"), "AAAAAA");
    await phone.fill("#code-input", code);
    await phone.press("#code-input", "Enter");
    await phone.waitForSelector('#my-status:has-text("left to start")');
    assert.equal(await phone.textContent("#leader"), "Circle");

    first.socket.destroy();
    await phone.fill("#name-input", "Müller’s");
    await phone.press("#name-input", "Enter");
    await display.heard.expect(`2:0401${Buffer.from("Müller’s").toString("hex")}\n`);

    await phone.clock.install();
    await phone.clock.pauseAt(Date.now() + 10_000);
    await phone.tap("#abort");
    assert.ok(await phone.isDisabled("#abort-yes"));
    await phone.clock.runFor(1500);
    await phone.tap("#abort-yes");
    await phone.waitForSelector(':text("Triangle ended the game.")');
    for (let i = 0; i < 2; i++) {
      await phone.touchscreen.tap(180, 600);
      await phone.clock.runFor(1000);
      assert.ok(await phone.isDisabled("#join"));
    }
    await phone.clock.runFor(500);
    assert.ok(await phone.isEnabled("#join"));
    assert.deepEqual(problems, []);
    await server.stop();
  });

  test("an arcade gives its room one game, and pays the prize", async (t) => {
    const files = {
      "regions/town.yaml":
        "rooms:\n  inn: {name: The Inn, description: Low beams., exits: {out: inn}, logics: [crier], spawns: [{item: box}]}\n",
      "templates/things.yaml": `items:
        coin: {name: a coin, plural: coins, stackable: true}
        box: {name: a box, logics: [arcade], attributes: {prize: coin, prize_points: 30}}`,
      "logics/crier.lua": `return { ArcadeResult = function(self, result)
        local first, second = result.players[1], result.players[2]
        self:tell(("%s has %d%%, %s %d points, place %d"):format(
          first.who.name, first.percent, second.who.name, second.points, result.place))
      end }`,
    };
    const server = await serve(t, makeFolder({ ...WORLD, ...files }));
    const [ann, bob] = [await server.join("Ann"), await server.join("Bob")];
    const LINK = /http:\S+#([A-Z]{6})\.([\da-f]{32})/;
    const [annLink, code, annToken] = LINK.exec(await ann.ask("play", LINK));
    await ann.expect("You win a coin for each 30 points of your own, up to 10 in a game.");
    await bob.expect("Ann steps up to a box.");
    const [, bobCode, bobToken] = LINK.exec(await bob.ask("play box", LINK));
    assert.equal(bobCode, code);
    assert.notEqual(bobToken, annToken);

    const problems = [];
    const page = await newPage(await browser, problems, { viewport: { width: 640, height: 360 } });
    await page.goto(annLink);
    await page.fill("#name-input", "{red}Us");
    const phone = await openSocket(`${server.url}party/socket`);
    phone.send(2, [3, ...Buffer.from(code), ...Buffer.from(bobToken, "hex")]);
    phone.send(2, [1]);
    await phone.heard.expect("2:1001020200\n");
    // A seat with no phone scores nothing, so this holds Ann's once her page has closed.
    const spare = await openSocket(`${server.url}party/socket`);
    spare.send(2, [3, ...Buffer.from(code), ...Buffer.from(annToken, "hex")]);
    await page.press("#name-input", "Enter");
    await page.waitForSelector("#standing");
    await page.close();

    await ann.expect("A box rings up 200 points for {red}Us.\nA box pays you 3 coins.");
    await bob.expect("Ann has 50%, Bob 100 points, place 1");
    await bob.ask("items", "3 coins");
    assert.deepEqual(problems, []);
    await server.stop();
  });
});
