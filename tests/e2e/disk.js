// A disk under the real server, which a test can stall, break or cut the power to. See disk.c.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { makeFolder } from "./support.js";

const library = `${makeFolder()}/disk.so`;
const source = fileURLToPath(new URL("disk.c", import.meta.url));
execFileSync("cc", ["-shared", "-fPIC", "-o", library, source]);

/** @param {string} file */
const sizeOf = (file) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** It serves one run of a server, which is given its `env`. */
export class Disk {
  folder = makeFolder();
  env = {
    DISK: this.folder,
    LD_PRELOAD: library,
    ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
  };

  stall() {
    fs.writeFileSync(`${this.folder}/stalled`, "");
  }

  resume() {
    fs.rmSync(`${this.folder}/stalled`);
  }

  break() {
    fs.writeFileSync(`${this.folder}/broken`, "");
  }

  /**
   * Takes from a killed server's journals all that was never synced.
   * @param {string} world Its folder.
   */
  cutPower(world) {
    for (const name of ["world.db.journal0", "world.db.journal1"]) {
      const synced = sizeOf(`${this.folder}/${name}`);
      if (synced < sizeOf(`${world}/${name}`)) fs.truncateSync(`${world}/${name}`, synced);
    }
  }
}
