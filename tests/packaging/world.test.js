// What every form of the program must do, far from the sources.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { makeFolder, mudlark, startServer, starterWorld } from "../e2e/support.js";

test("it makes a world, tests it and serves it", async () => {
  process.chdir(makeFolder());
  for (const command of ["new", "check", "test"]) {
    const { status, stdout, stderr } = mudlark([command, "myworld"]);
    assert.equal(status, 0, `${command}: ${stdout}${stderr}`);
  }
  const server = await startServer("myworld");
  await (await server.join("Ann")).ask("say hello", 'You say, "hello"');
  assert.equal(await (await fetch(`${server.url}healthz`)).text(), "ok\n");
  assert.match(await (await fetch(server.url)).text(), /<!doctype html>/i);
  await server.stop();
});

test("a world that is closed to newcomers can still be tested before an upgrade", () => {
  const folder = starterWorld();
  fs.appendFileSync(`${folder}/world.yaml`, "registration: closed\n");
  const { status, stdout } = mudlark(["test", folder, "first_minute"]);
  assert.equal(status, 0, stdout);
});
