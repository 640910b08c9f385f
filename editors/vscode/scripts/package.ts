// Gathers the extension in `dist` and packs that folder as a .vsix.
//
//   TFCANON_PROGRAM   the program to bundle; by default the repository's release build, if there is one
//   VSCODE_TARGET     the platform that the package is for, such as linux-x64 or win32-x64

import * as fs from "node:fs";
import * as path from "node:path";

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

import { writeLicences } from "./licences";
import { EXTENSION, manifest, REPOSITORY, target, VSIX } from "./locations";

const DIST = path.join(EXTENSION, "dist");
const PROGRAM_NAME = (target ?? process.platform).startsWith("win32") ? "tfcanon.exe" : "tfcanon";

async function main(): Promise<void> {
  fs.rmSync(VSIX, { force: true });
  fs.rmSync(DIST, { recursive: true, force: true });
  fs.mkdirSync(DIST);
  bundleProgram();
  await build({
    absWorkingDir: EXTENSION,
    entryPoints: ["src/extension.ts"],
    outdir: DIST,
    bundle: true,
    minify: true,
    keepNames: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  writeLicences(DIST);
  for (const name of ["README.md", "language-configuration.json"]) {
    fs.copyFileSync(path.join(EXTENSION, name), path.join(DIST, name));
  }
  const shipped = { ...manifest, scripts: undefined, dependencies: undefined, devDependencies: undefined };
  fs.writeFileSync(path.join(DIST, "package.json"), JSON.stringify(shipped, undefined, 2));
  // Everything in the folder ships, and vsce warns unless this file says so.
  fs.writeFileSync(path.join(DIST, ".vscodeignore"), "");
  await createVSIX({ cwd: DIST, packagePath: VSIX, target, dependencies: false, allowMissingRepository: true });
}

function bundleProgram(): void {
  const named = process.env.TFCANON_PROGRAM;
  const program = named ? path.resolve(named) : path.join(REPOSITORY, "target", "release", PROGRAM_NAME);
  if (!fs.existsSync(program)) {
    if (named) {
      throw new Error(`TFCANON_PROGRAM names ${program}, which does not exist`);
    }
    console.log(`Bundling no program: TFCANON_PROGRAM is not set, and ${program} does not exist.`);
    return;
  }
  console.log(`Bundling ${program}`);
  const copy = path.join(DIST, "bin", PROGRAM_NAME);
  fs.mkdirSync(path.dirname(copy));
  fs.copyFileSync(program, copy);
  fs.chmodSync(copy, 0o755);
}

main().catch((error: unknown) => {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
