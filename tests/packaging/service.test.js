// The installed systemd unit and nginx example. These need more packages than the other tests, so
// only scripts/check-packages runs them.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";
import tls from "node:tls";
import { launchBrowser } from "../e2e/browser.js";
import * as support from "../e2e/support.js";
import { certificate, key, startNginx } from "./nginx.js";

const { Client, PASSWORD, binary, freePort, makeFolder, startServer, starterWorld } = support;
const read = (name) => fs.readFileSync(path.join(binary, "../..", name), "utf8");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

const unit = read("lib/systemd/system/mudlark.service");
const settings = (name) => [...unit.matchAll(new RegExp(`^${name}=(.*)`, "gm"))].map((m) => m[1]);

const connectTls = (port, more) =>
  new Client(tls.connect({ host: "127.0.0.1", port, rejectUnauthorized: false, ...more }));

async function request(client, target, headers = "") {
  client.send(`GET ${target} HTTP/1.1\r\nHost: localhost\r\n${headers}`);
  const [status] = /\d{3}/.exec(await client.expect("\n"));
  await client.close();
  return Number(status);
}

function expand(names) {
  return names.flatMap((name) => {
    if (!name.startsWith("@")) return name;
    return expand(run("systemd-analyze", "syscall-filter", name).match(/(?<=^ +)[@\w-]+$/gm));
  });
}

function allowedCalls() {
  const allowed = new Set();
  for (const filter of settings("SystemCallFilter"))
    for (const call of expand(filter.replace("~", "").split(" ")))
      allowed[filter.startsWith("~") ? "delete" : "add"](call);
  return allowed;
}

test("systemd accepts the unit, and rates its exposure under 1.5 of 10", () => {
  const text = unit.replace("ExecStart=mudlark", `ExecStart=${binary}`);
  const file = `${makeFolder({ "mudlark.service": text })}/mudlark.service`;
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", "--man=no", file]);
  assert.deepEqual([status, `${stderr}`], [0, ""]);
  run("systemd-analyze", "security", "--offline=true", "--threshold=15", file);
});

test("the unit allows all that the server does", async () => {
  const home = makeFolder();
  const trace = `${makeFolder()}/trace`;
  const strace = ["strace", "--follow-forks", "-qq", "--output-append-mode", "-o", trace];
  run(...strace, binary, "new", `${home}/world`);
  const server = await startServer(`${home}/world`, {
    prefix: strace,
    env: { TMPDIR: home }, // the unit has a /tmp of its own
    limited: true,
    args: ["--watch"],
    settings: { "tls.port": 0, "tls.certificate": certificate, "tls.key": key, "backups.every": "1s" },
  });
  const pid = Number(fs.readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8"));
  try {
    const ann = connectTls(Number(/TLS: port (\d+)/.exec(server.log.text)[1]));
    await ann.ask(`create Ann ${PASSWORD}`, "Exits:");
    await ann.ask(/claim \w+/.exec(server.log.text)[0], "now an admin");
    await (await server.join("Bob")).close();
    for (const line of ["reload", "savedatabase", "cleanup", "saveregion town", "resetpassword Bob"])
      ann.send(line);
    await ann.expect(/password \w+ and/);
    for (const page of ["/", "/metrics"])
      assert.equal(await request(connectTls(server.webPort), page), 200);
    process.kill(pid, "SIGHUP");
    await server.log.expect("read the certificate again");
    if (!server.log.text.includes("Backed up")) await server.log.expect("Backed up");
    process.kill(pid, "SIGUSR2");
    await server.log.expect("Upgraded to");
    await ann.ask("look", "Exits:");
  } finally {
    process.kill(pid, "SIGTERM");
  }
  assert.equal(await server.exited, 0);

  const text = fs.readFileSync(trace, "utf8");
  const all = (pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];
  const allowed = allowedCalls();
  // SQLite gives its files to the database's owner, but only when it runs as root.
  if (process.getuid() === 0) allowed.add("fchown");
  const calls = all(/^\d+ +(\w+)\(/gm);
  assert.ok(calls.includes("setpriority") && !allowed.has("mount"));
  assert.deepEqual(calls.filter((call) => !allowed.has(call)), []);
  const families = settings("RestrictAddressFamilies")[0].split(" ");
  assert.deepEqual(all(/ socket\((\w+)/g).filter((name) => !families.includes(name)), []);
  assert.deepEqual(all(/(.*(?:PROT_WRITE\|PROT_EXEC|mprotect.*PROT_EXEC).*)/g), []);
  const written = all(/open\w*\(.*"(\/.*)", O_(?:WRONLY|RDWR)/g);
  assert.ok(written.length);
  assert.deepEqual(written.filter((file) => !file.startsWith(home) && file !== "/dev/null"), []);
});

test("behind the example's nginx, a browser plays and the real address counts", async (t) => {
  const server = await startServer(starterWorld(), { settings: { "web.proxy": "127.0.0.1" } });
  const port = await freePort();
  const nginx = await startNginx(read("share/doc/mudlark/packaging/nginx.conf"), port, server.webPort);

  assert.equal(await request(connectTls(port), "/healthz"), 200);
  assert.equal(await request(connectTls(port), "/metrics"), 404);
  assert.equal((await fetch(`${server.url}metrics`)).status, 200);

  // The browser's connections reach nginx from 127.0.0.7.
  const relay = net.createServer((inner) => {
    const outer = net.connect({ host: "127.0.0.1", port, localAddress: "127.0.0.7" });
    inner.on("error", () => {}).pipe(outer.on("error", () => {})).pipe(inner);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage({
    ignoreHTTPSErrors: true,
    extraHTTPHeaders: { "X-Forwarded-For": "192.0.2.1" },
  });
  await page.goto(`https://127.0.0.1:${relay.address().port}/`);
  await page.fill("#name", "Ann");
  await page.fill("#password", PASSWORD);
  await page.click("#create");
  await server.log.expect("Ann entered from 127.0.0.7");
  await nginx.kill("SIGTERM");
  await server.stop();
});
