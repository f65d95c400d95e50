// nginx on loopback, with the example's configuration and a certificate made for the occasion.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Child, makeFolder } from "../e2e/support.js";

const keys = makeFolder();
export const [certificate, key] = [`${keys}/fullchain.pem`, `${keys}/privkey.pem`];
execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost",
  "-out", certificate, "-keyout", key], { stdio: "pipe" });

export async function startNginx(example, port, webPort) {
  const site = example
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/listen \[::\].*/, "")
    .replaceAll("/etc/letsencrypt/live/mud.example.org", keys)
    .replace("4080", webPort);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  // Root would give its folders to "nobody", who does not exist in a user namespace.
  const user = process.getuid() === 0 ? "user root;" : "";
  const folder = makeFolder({
    "nginx.conf": `${user} daemon off; master_process off; pid pid; events {}
      http { access_log off; ${temporary.map((name) => `${name}_temp_path .;`).join(" ")}\n${site} }`,
  });
  const nginx = new Child(["/usr/sbin/nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"]);
  while (!fs.existsSync(`${folder}/pid`) && !nginx.log.ended) await sleep(20);
  assert.equal(nginx.log.text, "");
  return nginx;
}
