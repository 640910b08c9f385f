// The licence texts that a package must carry.

import * as fs from "node:fs";
import * as path from "node:path";

import { EXTENSION, REPOSITORY } from "./locations";

interface LockFile {
  packages: Record<string, { dev?: boolean }>;
}

/** The repository's two licences, and those of the npm packages that the extension depends on. */
export function writeLicences(folder: string): void {
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) {
    fs.copyFileSync(path.join(REPOSITORY, name), path.join(folder, name));
  }
  const lock = JSON.parse(fs.readFileSync(path.join(EXTENSION, "package-lock.json"), "utf8")) as LockFile;
  const packages = Object.keys(lock.packages).filter((name) => name !== "" && !lock.packages[name]?.dev);
  const summary =
    "tfcanon is under the MIT licence (LICENSE-MIT) or the Apache licence 2.0 (LICENSE-APACHE), at your option.\n" +
    "extension.js also holds the packages below.\n";
  fs.writeFileSync(path.join(folder, "LICENSE.txt"), [summary, ...packages.map(noticeOf)].join("\n"));
}

function noticeOf(packageFolder: string): string {
  const folder = path.join(EXTENSION, packageFolder);
  const licence = fs.readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (licence === undefined) {
    throw new Error(`${packageFolder} has no licence file`);
  }
  const name = packageFolder.replace(/^.*node_modules\//, "");
  return `==== ${name} ====\n\n${fs.readFileSync(path.join(folder, licence), "utf8")}`;
}
