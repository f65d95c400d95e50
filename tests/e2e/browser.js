// Starts the system's Chromium: $CHROMIUM, or its headless shell, which takes half the CPU of the
// whole browser.
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const places = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, "chromium-headless-shell"));
  const found = process.env.CHROMIUM ?? places.find((place) => fs.existsSync(place));
  if (!found) throw new Error("Install chromium-headless-shell, or set CHROMIUM to a Chromium");
  return found;
}

/** The browser can reach 127.0.0.1 and nothing else. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/**
 * Opens a page with storage of its own. `problems` gathers its uncaught errors and what it logs as
 * one, such as a breach of the security policy.
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} problems
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function newPage(browser, problems, options) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => problems.push(`${error.stack}`));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  return page;
}
