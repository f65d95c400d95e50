// The room's code, address and QR code.
import { find, write } from "./page.js";

const QUIET_ZONE = 4;

/** Where phones find this server. To them, "localhost" would mean themselves. */
async function joinAddress() {
  const url = new URL("/party/join", location.href);
  if (/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(url.hostname)) {
    const host = await (await fetch("/party/host")).text();
    find("#unreachable").hidden = host !== "";
    if (host) url.hostname = host;
  }
  return url;
}

/** @param {string} code */
export async function showInvitation(code) {
  write("#code", `${code.slice(0, 3)} ${code.slice(3)}`);
  const url = await joinAddress();
  url.hash = code;
  write("#address", url.host + url.pathname);
  find("#address").setAttribute("href", url.href);

  const reply = await fetch("/party/qr", { method: "POST", body: url.href });
  const rows = (await reply.text()).trim().split("\n");
  const squares = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  find("#qr").setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  find("#qr path").setAttribute("d", squares.join(""));
}
