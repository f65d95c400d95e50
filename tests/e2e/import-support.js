// Worlds that are imported from CircleMUD's files.
import assert from "node:assert/strict";
import fs from "node:fs";
import { makeFolder, mudlark } from "./support.js";

export const TBAMUD = "../shared/data/circle/tbamud";
export const NEEDS_TBAMUD = { skip: !fs.existsSync(TBAMUD) && `needs tbaMUD's world in ${TBAMUD}` };

export function imported(source, ...options) {
  const world = `${makeFolder()}/world`;
  const { status, stdout, stderr } = mudlark(["import", "circle", source, world, ...options]);
  assert.equal(status, 0, stdout + stderr);
  return { world, stdout };
}

/** Plays the world's stories. */
export function passes(world) {
  const { status, stdout, stderr } = mudlark(["test", world]);
  assert.equal(status, 0, (stdout + stderr).slice(-4000));
}
