// The studio, as a builder's browser uses it.
import { newPage } from "./browser.js";
import { PASSWORD } from "./support.js";

/** Logs in at /studio on a laptop's screen. `prepare` gets the page before it loads. */
export async function openStudio(browser, server, problems, name, prepare) {
  const page = await newPage(browser, problems, { viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(20_000);
  await prepare?.(page);
  await page.goto(new URL("/studio", server.url).href);
  const game = page.frameLocator("#game");
  await game.getByLabel("Name").fill(name);
  await game.getByLabel("Password").fill(PASSWORD);
  await game.getByRole("button", { name: "Log in" }).click();
  await page.locator("body[data-stage=building]").waitFor();
  return page;
}
