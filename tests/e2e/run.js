// run.js FILE...: runs files of tests. A test that fails seldom gets to stop its server or browser,
// and that would keep Node waiting for ever; exiting ends them.
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const CLEANUP_MS = 30_000;

/** @param {unknown} reason */
function fail(reason) {
  console.error(reason);
  process.exit(1);
}

const files = process.argv.slice(2).map((file) => pathToFileURL(path.resolve(file)).href);
await Promise.all(files.map((file) => import(file))).catch(fail);

// Tests run in the order given, so this waits for all the others.
await test("(the end)", { skip: true });
setInterval(() => process.exitCode && process.exit(), 500).unref();
setTimeout(fail, CLEANUP_MS, "The tests passed, but left something running.").unref();
