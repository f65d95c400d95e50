// Real clients, from Debian's packages, against the real server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, before, test } from "node:test";
import { Child, PASSWORD, makeFolder, startServer, writeFiles } from "./support.js";
import { wireWorld } from "./wire-world.js";

const folder = makeFolder(wireWorld);
const [certificate, key] = ["cert.pem", "key.pem"].map((name) => path.join(folder, name));
let server, tlsPort;

function makeCertificate(name) {
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes".split(" ");
  execFileSync("openssl", [...kind, "-subj", `/CN=${name}`, "-out", certificate, "-keyout", key], {
    stdio: "ignore",
  });
}

before(async () => {
  makeCertificate("first.example");
  const settings = { "tls.port": 0, "tls.certificate": certificate, "tls.key": key };
  server = await startServer(folder, { settings });
  tlsPort = /TLS: port (\d+)/.exec(server.log.text)[1];
});
after(() => server.stop());

/** Runs the command in a terminal that is 40 columns wide. */
function inTerminal(t, command) {
  const env = {
    PATH: `${process.env.PATH}:/usr/games`,
    HOME: folder,
    LANG: "C.UTF-8",
    TERM: "xterm-256color",
  };
  const script = ["script", "-qfec", `stty cols 40 rows 50; exec ${command}`, "/dev/null"];
  const client = new Child(script, { cwd: folder, env });
  t.after(() => client.kill());
  return client;
}

function type(client, line, wanted, end = "\r") {
  client.process.stdin.write(line + end);
  return client.output.expect(wanted);
}

test("telnet wraps to its window and hides the password", async (t) => {
  const telnet = inTerminal(t, `telnet 127.0.0.1 ${server.telnetPort}`);
  await telnet.output.expect("Name");
  await (await server.join("Tess")).close();
  await type(telnet, "Tess", "Password: ");
  await type(telnet, PASSWORD, "Your choice: ");
  const room = await type(telnet, "1", "Exits: east");
  assert.match(room, /ladders,\r\nand a café sign/);
  assert.ok(!telnet.output.text.includes(PASSWORD));
  assert.match(await type(telnet, "say aloud", "You say"), /say aloud/);
  await type(telnet, "quit", "Connection closed");
});

test("TinTin++ gets compression, its colours, the status and GMCP", async (t) => {
  writeFiles(folder, {
    "start.tin": `#config {debug telnet} on
#config {wordwrap} off
#event {IAC WILL GMCP} {#send {\\xFF\\xFD\\xC9\\}}
#event {CATCH IAC WILL GMCP} {#nop}
#event {IAC SB GMCP Core.Goodbye IAC SE} {#showme {FAREWELL %1}}
#session wire 127.0.0.1 ${server.telnetPort}
`,
  });
  const tintin = inTerminal(t, "tt++ -G start.tin");
  const opening = await tintin.output.expect(/MTTS \d+/);
  assert.match(opening, /MCCP2 INITIALIZED/);
  assert.match(opening, /VAR NAME +VAL Wire/);
  assert.match(opening, /CHARSET ACCEPTED UTF-8/);
  const room = await type(tintin, `create Tina ${PASSWORD}`, "Exits: east");
  assert.match(room, /38;2;255;135;0mrusty/);
  assert.match(await type(tintin, "quit", "DIED"), /FAREWELL/);
});

test("TinyFugue, which has no UTF-8, gets plain letters", async (t) => {
  const fugue = inTerminal(t, `tf5 -n -v 127.0.0.1 ${server.telnetPort}`);
  await fugue.output.expect("Wire");
  await type(fugue, `create Finn ${PASSWORD}`, "Exits: east");
  assert.match(await type(fugue, "look", "Exits: east"), /a cafe sign/);
  await type(fugue, "quit", /closed\s+by/);
});

test("a script piped through netcat is run to its end", async () => {
  const netcat = new Child(["nc", "-N", "127.0.0.1", `${server.telnetPort}`]);
  netcat.process.stdin.end(`create Nat ${PASSWORD}\neast\nsay done\n`);
  assert.equal(await netcat.exited, 0);
  assert.match(netcat.output.text, /The Quay[^]*Net Lane[^]*You say.*done/);
});

function openssl(t, port) {
  const client = new Child(["openssl", "s_client", "-ign_eof", "-connect", `127.0.0.1:${port}`]);
  t.after(() => client.kill());
  return client;
}

test("openssl plays over TLS, and SIGHUP changes the certificate of both ports", async (t) => {
  const player = openssl(t, tlsPort);
  await player.output.expect("first.example");
  await type(player, `create Opal ${PASSWORD}`, "Exits: east", "\n");

  makeCertificate("second.example");
  server.process.kill("SIGHUP");
  await server.log.expect("read the certificate again");
  await openssl(t, tlsPort).output.expect("second.example");
  const page = openssl(t, server.webPort);
  await page.output.expect("second.example");
  await type(page, "GET /nothing HTTP/1.0\r\n", "HTTP/1.1 404", "\r\n");

  await type(player, "quit", "closed", "\n");
  assert.equal(await player.exited, 0);
});
