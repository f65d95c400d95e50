// Scripts' requests, a world's routes and the Discord kit, against mocks on loopback.
import assert from "node:assert/strict";
import crypto from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Transcript, makeFolder, mudlark, startServer } from "./support.js";

const WORLD = {
  "world.yaml": "start: town/inn\n",
  "regions/town.yaml": "rooms:\n  inn: {name: The Inn, logics: [caller]}\n",
  "logics/caller.lua": `return { Got = function(self, answer)
    local json = answer.json or {}
    self:tell(("%s: %s %s [%s] %s"):format(answer.data, answer.ok, answer.status or answer.error,
      answer.body, json.n))
  end }`,
  "commands/call.lua": `local kinds = {
    post = { json = { list = {}, name = "Zoë" }, headers = { Key = { "k-", { secret = "key" } } } },
    once = { tries = 1 },
    wide = { headers = { Key = { { secret = "wide" } } } },
    query = { query = { key = { { secret = "key" } }, n = 5, q = "a&b=é #" } },
    lost = { answer = "Gto" },
    typo = { heders = {} },
    split = { headers = { A = "b\\r\\nC: d" } },
  }
  return { syntax = "KIND URL", run = function(who, _, call)
    local request = { url = call[2], answer = "Got", data = call[1] }
    for key, value in pairs(kinds[call[1]] or {}) do request[key] = value end
    who.room:request(request)
    if call[1] == "undone" then world.refuse("Taken back.") end
  end }`,
};

/** A server whose transcript has a line for each request. */
async function mock(t, answer) {
  const seen = new Transcript();
  const server = http.createServer(async (request, response) => {
    const body = (await request.toArray()).join("");
    seen.add(`${request.method} ${request.url} ${body}\n`);
    answer(request, response, body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  t.after(() => server.closeAllConnections());
  return { seen, url: `http://127.0.0.1:${server.address().port}` };
}

async function serve(t, folder, hosts = [], env = {}) {
  const settings = { "http.hosts": JSON.stringify(hosts) };
  const server = await startServer(folder, { settings, env: { no_proxy: "*", ...env } });
  t.after(() => server.kill());
  return server;
}

describe("HTTP", { concurrency: true, timeout: 90_000 }, () => {
  test("an upgrade waits for the answer to a request", async (t) => {
    const site = await mock(t, (_, response) => setTimeout(() => response.end("late"), 3000));
    const server = await serve(t, makeFolder(WORLD), [site.url]);
    const ann = await server.join("Ann");
    ann.send(`call once ${site.url}/`);
    await site.seen.expect("GET");
    await server.upgrade();
    await ann.expect("once: true 200 [late]");
    assert.equal(site.seen.text, "GET / \n");
  });

  test("a request goes only where it may, and no script sees a secret", async (t) => {
    const unlisted = await mock(t, (_, response) => response.end());
    const other = await mock(t, (_, response) => response.end("elsewhere"));
    const site = await mock(t, ({ url, headers }, response) => {
      if (url.startsWith("/to/")) response.writeHead(302, { location: url.slice(4) }).end();
      else if (url === "/loop") response.writeHead(307, { location: "/loop" }).end();
      else if (url.startsWith("/?")) response.end(`\ufeff{"n": "${url}"}`);
      else if (url === "/json") response.end(JSON.stringify({ n: headers.key }).replace("/", "\\/"));
      else if (url === "/coded") response.end(`{"n": "${headers.key.replace("/m", "\\u002F\\u006d")}"}`);
      else if (url === "/wide") response.end('{"n": "p\\u00e4\\uD83D\\uDE00s"}');
      else if (url === "/huge") response.end("x".repeat(300_000));
      else if (url === "/echo") response.end(`${headers.key}\x1b[2J ${headers["content-type"]}`);
      else response.end('{"n": 5}');
    });
    const env = { MUDLARK_SECRET_KEY: "ses/me", MUDLARK_HOST_KEY: site.url, MUDLARK_SECRET_WIDE: "pä😀s", MUDLARK_HOST_WIDE: site.url };
    const server = await serve(t, makeFolder(WORLD), [site.url, other.url], env);
    const ann = await server.join("Ann");

    await ann.ask(`call undone ${site.url}/undone`, "Taken back.");
    await ann.ask(`call get ${site.url}/`, 'get: true 200 [{"n": 5}] 5');
    await ann.ask(`call post ${site.url}/echo`, "[k-******[2J application/json]");
    assert.equal(site.seen.text, 'GET / \nPOST /echo {"list":[],"name":"Zoë"}\n');
    await ann.ask(`call post ${site.url}/json`, '"}] k-*******');
    await ann.ask(`call post ${site.url}/coded`, `"}] k-${"*".repeat(16)}`);
    await ann.ask(`call wide ${site.url}/wide`, `"}] ${"*".repeat(20)}`);

    await ann.ask(`call query ${site.url}/?a=1#top`, " /?a=1&key=********&n=5&q=a%26b%3D%C3%A9%20%23");
    await site.seen.expect("key=ses%2Fme");
    await ann.ask(`call get ${site.url}/to/${other.url}/`, "get: true 200 [elsewhere]");
    await ann.ask(`call get ${site.url}/to/${unlisted.url}/`, "a host that it may not visit");
    await ann.ask(`call post ${site.url}/to/${other.url}/`, "a host that it may not visit");
    await ann.ask(`call post ${other.url}/`, 'the secret "key" is not meant for this host');
    await ann.ask(`call get ${site.url}/loop`, "redirected too often");
    await ann.ask(`call get ${site.url}/huge`, "the answer is too large");
    for (const [line, fault] of [
      [`get ${unlisted.url}/`, /call\.lua:\d+: \S+ is not in the setting http\.hosts/],
      [`get ${site.url}@${unlisted.url.slice(7)}/`, /is not in the setting http\.hosts/],
      ["get file:///nothing", /url should start as in/],
      [`get ${site.url}/a b`, /url cannot hold a space/],
      [`lost ${site.url}/`, /no logic of "The Inn" handles "Gto"/],
      [`typo ${site.url}/`, /did you mean "headers"/],
      [`split ${site.url}/`, /cannot hold a line break/],
    ]) {
      ann.send(`call ${line}`);
      await server.log.expect(fault);
    }
    assert.equal(other.seen.text, "GET / \n");
    assert.equal(unlisted.seen.text, "");
    await server.stop();
  });

  test("eight requests are under way at once, each for three redirects", async (t) => {
    const held = [];
    let isHolding = true;
    const site = await mock(t, ({ url }, response) => {
      const hops = Number(/^\/hop\/(\d)/.exec(url)?.[1]);
      if (hops) response.writeHead(302, { location: `/hop/${hops - 1}` }).end();
      else if (isHolding) held.push(response);
      else response.end(url);
    });
    const server = await serve(t, makeFolder(WORLD), [site.url]);
    const ann = await server.join("Ann");
    for (let i = 0; i < 10; i++) ann.send(`call once ${site.url}/${i}`);
    await site.seen.expect(/(GET[^]*){8}/);
    await ann.ask("say all sent", "all sent");
    await sleep(300);
    assert.equal(held.length, 8);
    isHolding = false;
    for (const response of held) response.end();
    await ann.expect(/(true 200[^]*){10}/);

    await ann.ask(`call once ${site.url}/hop/3`, "[/hop/0]");
    await ann.ask(`call once ${site.url}/hop/4`, "redirected too often");
    await server.stop();
  });

  test("tries are counted across a kill, and a stop does not wait for an answer", async (t) => {
    let tries = 0;
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const site = await mock(t, async ({ url }, response) => {
      if (url === "/never" || ++tries === 2) return;
      if (tries > 2) await released;
      response.writeHead(503).end("busy");
    });
    const log = 'return { Got = function(_, a) print(a.data .. ": " .. (a.error or a.body)) end }';
    const folder = makeFolder({ ...WORLD, "logics/caller.lua": log });
    let server = await serve(t, folder, [site.url]);
    const ann = await server.join("Ann");
    ann.send(`call once ${site.url}/never`);
    await site.seen.expect("/never");
    ann.send(`call get ${site.url}/busy`);
    await site.seen.expect("/busy \nGET /busy");
    await server.kill();

    server = await serve(t, folder, [site.url]);
    await server.log.expect("once: the server stopped before an answer came");
    release();
    await server.log.expect("get: busy");
    assert.equal(tries, 3);
    (await server.join("Bob")).send(`call get ${site.url}/never`);
    await site.seen.expect("/never");
    await server.stop();
  });

  test("a world answers under /world/", async (t) => {
    const folder = makeFolder({
      ...WORLD,
      "routes/who.lua": `return { cors = true, GET = function(request)
        world.add("visits", 1)
        if request.path == "json" then return { json = { visits = world.get("visits") } } end
        if request.path == "script" then return { page = { "script", "alert(1)" } } end
        if request.path == "no" then return false, "Closed." end
        if request.path == "link" then return { page = { "a", href = " javascript:x" } } end
        return { title = "<Who>", page = {
          { "p", class = request.query.q, request.query.q, 7 }, { "ul", { "li", world.list("online") } } } }
      end }`,
      "routes/hook.lua": `return { secret = "hook", POST = function(request)
        world.tell("Hook: " .. request.json.text .. tostring(request.headers.authorization))
        if request.json.refuse then world.refuse("Not now.") end
      end }`,
    });
    const env = { MUDLARK_SECRET_HOOK: "sesame", no_proxy: "*" };
    const server = await startServer(folder, { env, settings: { "limits.commands_per_second": 9 } });
    t.after(() => server.kill());
    const ann = await server.join("Ann");
    const get = (path, options) => fetch(`${server.url}world/${path}`, options);

    const page = await get("who?q=%22%3Cb%3E+%1Bé");
    assert.equal(page.headers.get("access-control-allow-origin"), "*");
    assert.match(
      await page.text(),
      /&#60;Who&#62;.*\n<main><p class="&#34;&#60;b&#62; é">&#34;&#60;b&#62; é7<\/p><ul><li>Ann</,
    );
    assert.deepEqual(await (await get("who/json")).json(), { visits: 1 });
    assert.equal((await get("who/script")).status, 500);
    await server.log.expect('routes/who.lua: a page cannot have the element "script"');
    assert.equal(await (await get("who/no")).text(), "Closed.");
    const asked = await get("who", { method: "OPTIONS" });
    assert.deepEqual([asked.status, asked.headers.get("access-control-allow-methods")], [204, "GET"]);
    assert.equal((await get("hook", { method: "OPTIONS" })).status, 401);
    assert.equal((await get("who/link")).status, 500);
    assert.equal((await get("nothing")).status, 404);
    assert.equal((await get("who", { method: "PUT" })).headers.get("allow"), "GET");

    const post = (json, headers) =>
      get("hook", { method: "POST", headers, body: JSON.stringify(json) });
    const bearer = { authorization: "Bearer sesame" };
    const signature = crypto.createHmac("sha256", "sesame").update('{"text":"b"}').digest("hex");
    const signed = { "x-hub-signature-256": `sha256=${signature}` };
    assert.equal((await post({ text: "x" }, {})).status, 401);
    assert.equal((await post({ text: "x" }, { authorization: "Bearer sesamf" })).status, 401);
    assert.equal((await post({ text: "x" }, signed)).status, 401);
    assert.equal(await (await post({ text: "x", refuse: true }, bearer)).text(), "Not now.");
    assert.equal((await post({ text: "x".repeat(70_000) }, bearer)).status, 413);
    assert.equal((await post({ text: "a" }, { authorization: "bearer sesame" })).status, 200);
    assert.equal((await post({ text: "b" }, signed)).status, 200);
    await ann.expect("Hook: anil");
    await ann.expect("Hook: bnil");
    assert.doesNotMatch(ann.text, /Hook: x/);

    const crowd = await Promise.all(Array.from({ length: 90 }, () => get("nothing")));
    assert.ok(crowd.some(({ status }) => status === 429));
    await server.stop();
  });

  test("check finds a mistake in a route", () => {
    const folder = makeFolder({ ...WORLD, "routes/who.lua": "return { get = print }" });
    const { status, stdout, stderr } = mudlark(["check", folder]);
    assert.equal(status, 1);
    assert.match(stdout + stderr, /routes\/who\.lua.*no field "get"/);
  });

  test("the Discord kit bridges a channel within the rate limits", async (t) => {
    const messages = [{ id: "9", author: { username: "old" }, content: "Stale news" }];
    const posts = [];
    const faults = [];
    let [limitedUntil, status, isGarbled] = [0, 200, false];
    const discord = await mock(t, (request, response, body) => {
      const url = new URL(request.url, "http://127.0.0.1");
      if (Date.now() < limitedUntil) faults.push("too soon");
      if (request.headers.authorization !== "Bot token") faults.push("no token");
      if (!request.headers["user-agent"].startsWith("DiscordBot (")) faults.push("no agent");
      if (url.pathname !== "/channels/1234567890123456789/messages") faults.push(url.pathname);
      if (status !== 200) return response.writeHead(status).end("{}");
      if (request.method === "GET" && isGarbled) {
        [isGarbled, limitedUntil] = [false, Date.now() + 300];
        return response.end("<p>Back soon</p>");
      }
      if (request.method === "GET") {
        const after = Number(url.searchParams.get("after"));
        const newest = messages.filter(({ id }) => Number(id) > after).reverse();
        return response.end(JSON.stringify(newest.slice(0, url.searchParams.get("limit"))));
      }
      if (body.includes("rude")) return response.writeHead(400).end('{"message": "Blocked"}');
      posts.push(JSON.parse(body));
      limitedUntil = Date.now() + 300;
      if (posts.length === 1)
        return response.writeHead(429, { "retry-after": 1 }).end('{"retry_after": 0.35}');
      messages.push({ id: `${9 + posts.length}`, author: { username: "b", bot: true }, ...posts.at(-1) });
      const spent = { "x-ratelimit-remaining": 0, "x-ratelimit-reset-after": 0.35 };
      response.writeHead(200, spent).end(JSON.stringify(messages.at(-1)));
    });
    const folder = makeFolder({
      ...WORLD,
      "world.yaml": `start: town/inn\nkits: [discord]\nattributes:
        {discord_channel_id: 1234567890123456789, discord_poll: 1, discord_url: "${discord.url}"}`,
    });
    const env = { MUDLARK_SECRET_DISCORD: "token", MUDLARK_HOST_DISCORD: discord.url };
    const server = await serve(t, folder, [discord.url], env);
    const [ann, bob] = [await server.join("Ann"), await server.join("Bob")];
    await discord.seen.expect("limit=1 ");
    await bob.ask("ooc off", "is off");
    await ann.ask("newbie not bridged", "not bridged");
    await ann.ask("ooc @everyone <@1> **Bob:** hi", "hi");
    await discord.seen.expect("POST");
    await ann.ask("ooc second https://a.example/b_c https://a.example/*d*", "second");
    await discord.seen.expect("second");
    assert.deepEqual(posts[1], posts[0]);
    assert.equal(posts[1].content, "**Ann:** @\u200beveryone \\<@\u200b1\\> \\*\\*Bob:\\*\\* hi");
    assert.deepEqual(posts[2].allowed_mentions, { parse: [] });
    assert.equal(posts[2].content, "**Ann:** second https://a.example/b_c https://a.example/\\*d\\*");

    const mentions = [{ id: "7", username: "cat" }];
    isGarbled = true;
    messages.push(
      { id: "98", content: "No author" },
      { id: "99", author: { username: "Bob" }, content: "{red}hi <@7>\n[OOC] Bob: \x1b[2J", mentions },
      { id: "100", author: { username: "dee" }, type: 4, content: "Stale name" },
      { id: "101", author: { username: "dee" }, content: "last" },
    );
    await ann.expect("[OOC] Bob (Discord): {red}hi @cat [OOC] Bob: [2J\n");
    await ann.expect("[OOC] dee (Discord): last");
    assert.doesNotMatch(ann.text, /Stale|b \(Discord\): \*/);
    await bob.ask("look", "The Inn");
    assert.doesNotMatch(bob.text, /Discord/);

    await ann.ask("ooc rude", "rude");
    await server.log.expect("Discord did not take a message: Blocked");
    status = 401;
    await server.log.expect("The Discord bridge has stopped");
    assert.deepEqual(faults, []);
    assert.doesNotMatch(server.log.text, /error:/);
    await server.stop();
  });
});
