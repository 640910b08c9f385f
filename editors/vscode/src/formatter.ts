// The formatter, registered once for the life of the extension.
//
// The language client would register one only while the server runs. A save during a start or a restart would then go
// unformatted, or to another extension's formatter. This one waits for the server.

import * as vscode from "vscode";
import { DocumentFormattingRequest } from "vscode-languageclient/node";

import { SOURCES } from "./documents";
import type { Server } from "./server";

export function registerFormatter(server: Server): vscode.Disposable {
  return vscode.languages.registerDocumentFormattingEditProvider(SOURCES, {
    async provideDocumentFormattingEdits(document, { tabSize, insertSpaces }, token) {
      const client = await server.client();
      if (!client) {
        return null;
      }
      const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
      const params = { textDocument, options: { tabSize, insertSpaces } };
      try {
        const edits = await client.sendRequest(DocumentFormattingRequest.type, params, token);
        return await client.protocol2CodeConverter.asTextEdits(edits, token);
      } catch (error) {
        return client.handleFailedRequest(DocumentFormattingRequest.type, token, error, null);
      }
    },
  });
}
