// One run of the program, and why it ended.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

const KEPT_CHARACTERS = 4000;

export interface ServerProcess {
  child: ChildProcessWithoutNullStreams;
  /** The cause, in words for the user. It never rejects. */
  ended: Promise<string>;
}

export function startProcess(file: string, args: string[], cwd: string): ServerProcess {
  const child = spawn(file, args, { cwd, windowsHide: true });
  let stderr = "";
  child.stderr.on("data", (data: Buffer) => {
    stderr = (stderr + data.toString()).slice(-KEPT_CHARACTERS);
  });
  // A write to a program that has ended fails, and `ended` has the better cause.
  child.stdin.on("error", () => undefined);
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("close", (code, signal) => {
      const lines = stderr.trim().split(/\r?\n/);
      const complaint = lines.find((line) => line.startsWith("error: "))?.slice("error: ".length) ?? lines.at(-1);
      const status = signal ?? `exit status ${String(code)}`;
      resolve(complaint ? `${complaint} (${status})` : status);
    });
  });
  return { child, ended };
}
