// A stand-in for HashiCorp's or OpenTofu's extension: the same language ids, a grammar and a formatter.

import * as fs from "node:fs";
import * as path from "node:path";

import { createVSIX } from "@vscode/vsce";

/** It sorts before tfcanon, as both real ones do. Of two rival declarations, the editor takes the later. */
export const STAND_IN = "example.stand-in";

/** The line that its formatter adds. */
export const STAND_IN_MARK = "# formatted by the stand-in\n";

/** The default themes show this scope in italics, and no other text of the samples. */
const GRAMMAR = { scopeName: "source.stand-in", patterns: [{ match: "^resource", name: "markup.italic" }] };

export async function packageStandIn(scratch: string, language: string): Promise<string> {
  const cwd = fs.mkdtempSync(path.join(scratch, "stand-in-"));
  fs.writeFileSync(path.join(cwd, "package.json"), JSON.stringify(manifest(language)));
  fs.writeFileSync(path.join(cwd, "grammar.json"), JSON.stringify(GRAMMAR));
  fs.writeFileSync(path.join(cwd, "extension.js"), code(language));
  const packagePath = `${cwd}.vsix`;
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}

function manifest(language: string): object {
  return {
    name: "stand-in",
    publisher: "example",
    version: "1.0.0",
    engines: { vscode: "^1.91.0" },
    main: "./extension.js",
    activationEvents: [`onLanguage:${language}`],
    files: ["extension.js", "grammar.json"],
    contributes: {
      languages: [
        { id: language, extensions: [".tf"] },
        { id: `${language}-vars`, extensions: [".tfvars"] },
        { id: `${language}-test`, extensions: [".tftest.hcl"] },
        { id: `${language}-mock`, extensions: [".tfmock.hcl"] },
      ],
      grammars: [{ language, scopeName: GRAMMAR.scopeName, path: "./grammar.json" }],
    },
  };
}

function code(language: string): string {
  return `
    const vscode = require("vscode");
    const edit = vscode.TextEdit.insert(new vscode.Position(0, 0), ${JSON.stringify(STAND_IN_MARK)});
    exports.activate = () => {
      vscode.languages.registerDocumentFormattingEditProvider("${language}", {
        provideDocumentFormattingEdits: () => [edit],
      });
    };
  `;
}
