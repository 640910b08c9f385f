// Where the build finds and puts things.

import * as fs from "node:fs";
import * as path from "node:path";

/** This file runs from `out/scripts`. */
export const EXTENSION = path.resolve(__dirname, "../..");
export const REPOSITORY = path.resolve(EXTENSION, "../..");

export interface Manifest {
  version: string;
  license: string;
  activationEvents: string[];
  capabilities: { untrustedWorkspaces: { supported: string; restrictedConfigurations: string[] } };
  contributes: { languages: { id: string }[]; configuration: { properties: Record<string, unknown> } };
}

export const manifest = JSON.parse(fs.readFileSync(path.join(EXTENSION, "package.json"), "utf8")) as Manifest;

/** An empty variable counts as not set. */
export const target = process.env.VSCODE_TARGET || undefined;

export const VSIX = path.join(EXTENSION, `tfcanon-${target ? `${target}-` : ""}${manifest.version}.vsix`);
