// Finding the programs that the editor test needs, and waiting for things to happen.

import * as path from "node:path";
import { setTimeout as delay } from "node:timers/promises";

import { thisHost } from "../../src/program";

export const PATIENCE_MS = 60_000;

export const SEARCH_PATH = (process.env.PATH ?? "").split(path.delimiter).filter((entry) => path.isAbsolute(entry));

export function holdsProgram(folder: string, name: string): boolean {
  return thisHost().isExecutable(path.join(folder, name));
}

export function requireTool(name: string): string {
  const folder = SEARCH_PATH.find((entry) => holdsProgram(entry, name));
  if (folder === undefined) {
    throw new Error(`the editor test needs ${name} on PATH`);
  }
  return path.join(folder, name);
}

/** Repeats a check until it does not throw. If time runs out, its last error is the failure. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await delay(100);
    }
  }
}
