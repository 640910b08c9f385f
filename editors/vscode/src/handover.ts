// Gives files back to OpenTofu's extension.
//
// Both extensions claim `.tf`, under different language ids, and the editor takes the claim of the one whose name sorts
// last: ours. A manifest cannot yield, so without this, installing tfcanon would turn off OpenTofu's highlighting and
// language server.

import * as vscode from "vscode";

import { type Claim, displacedLanguage } from "./claims";

export function registerHandover(ownId: string): vscode.Disposable {
  // A change of language opens the document again, and a language that the user then picks must stay.
  const seen = new WeakSet<vscode.TextDocument>();
  const handOver = (document: vscode.TextDocument) => {
    if (seen.has(document)) {
      return;
    }
    seen.add(document);
    const claims = vscode.extensions.all.filter(({ id }) => id !== ownId).flatMap(claimsOf);
    const associations = vscode.workspace.getConfiguration("files").get<object | null>("associations");
    const language = displacedLanguage(document, claims, Object.values(associations ?? {}));
    if (language !== undefined) {
      void vscode.languages.setTextDocumentLanguage(document, language);
    }
  };
  vscode.workspace.textDocuments.forEach(handOver);
  return vscode.workspace.onDidOpenTextDocument(handOver);
}

function claimsOf(extension: vscode.Extension<unknown>): Claim[] {
  return (extension.packageJSON as { contributes?: { languages?: Claim[] } }).contributes?.languages ?? [];
}
