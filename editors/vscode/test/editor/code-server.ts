// Runs code-server on loopback, with all of its state in one folder.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as path from "node:path";

import { eventually, holdsProgram, requireTool, SEARCH_PATH } from "./tools";

export interface Launch {
  home: string;
  extensions: string;
  /** Put before a PATH that has no tfcanon. */
  searchFirst?: string[];
  asksForTrust?: boolean;
}

export interface CodeServer {
  address: string;
  stop(): Promise<void>;
}

export function install(launch: Launch, vsix: string): void {
  const { file, args, options } = command(launch);
  execFileSync(file, [...args, "--install-extension", vsix], { ...options, stdio: "pipe" });
}

export async function serve(launch: Launch): Promise<CodeServer> {
  const { file, args, options } = command(launch);
  args.push("--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check");
  args.push("--disable-proxy", "--disable-getting-started-override");
  if (!launch.asksForTrust) {
    args.push("--disable-workspace-trust");
  }
  // In a process group of its own, so that one signal ends it and all that it started.
  const child = spawn(file, args, { ...options, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const kill = () => {
    if (child.pid !== undefined && child.exitCode === null && child.signalCode === null) {
      process.kill(-child.pid, "SIGKILL");
    }
  };
  process.on("exit", kill);
  const stop = async () => {
    process.off("exit", kill);
    kill();
    await exited;
  };

  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (data: Buffer) => (output += data.toString()));
  }
  try {
    const address = await eventually(() => {
      const found = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(output)?.[1];
      assert.ok(found, `code-server did not start:\n${output}`);
      return found;
    });
    return { address, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

export function userData(home: string): string {
  return path.join(home, "data");
}

function command({ home, extensions, searchFirst = [] }: Launch) {
  const file = fs.realpathSync(requireTool("code-server"));
  // A launcher that runs `node` from PATH needs the one that was installed beside it.
  const inherited = [path.dirname(file), ...SEARCH_PATH.filter((folder) => !holdsProgram(folder, "tfcanon"))];
  const env = {
    HOME: home,
    PATH: [...searchFirst, ...inherited].join(path.delimiter),
    EXTENSIONS_GALLERY: "{}",
    // Keeps the editor from taking its PATH from a login shell.
    VSCODE_CLI: "1",
  };
  fs.mkdirSync(home, { recursive: true });
  const args = ["--user-data-dir", userData(home), "--extensions-dir", extensions];
  return { file, args, options: { env, cwd: home } };
}
