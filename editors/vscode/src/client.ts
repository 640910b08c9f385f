// The language client, less the jobs that the extension does itself: formatting, restarts and messages to the user.

import type { ChildProcess } from "node:child_process";

import type * as vscode from "vscode";
import { CloseAction, DocumentFormattingRequest, ErrorAction, LanguageClient } from "vscode-languageclient/node";

import { CONFIGURATION, SOURCES } from "./documents";

type Feature = Parameters<LanguageClient["registerFeature"]>[0];

export class Client extends LanguageClient {
  constructor(child: ChildProcess, log: vscode.LogOutputChannel) {
    super("tfcanon", "tfcanon", () => Promise.resolve(child), {
      documentSelector: [...SOURCES, CONFIGURATION],
      outputChannel: log,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => ({ action: CloseAction.DoNotRestart, handled: true }),
      },
    });
  }

  override registerFeature(feature: Feature): void {
    if (!("registrationType" in feature && feature.registrationType.method === DocumentFormattingRequest.method)) {
      super.registerFeature(feature);
    }
  }

  /** Only logs. One failed start would otherwise show several messages, none of them with the cause. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
