import assert from "node:assert/strict";
import { test } from "node:test";

import { type Configuration, readSettings, serverArguments } from "../../src/settings";

function configuration(user: Record<string, unknown>, workspace: Record<string, unknown> = {}): Configuration {
  return { get: (key) => workspace[key] ?? user[key], inspect: (key) => ({ globalValue: user[key] }) };
}

function argumentsFor(user: Record<string, unknown>): string[] {
  return serverArguments(readSettings(configuration(user), true));
}

test("each setting becomes its option", () => {
  assert.deepEqual(argumentsFor({}), ["lsp"]);
  assert.deepEqual(argumentsFor({ select: ["a", "b"], ignore: ["c"], layoutOnly: true }), [
    "lsp",
    "--select=a",
    "--select=b",
    "--ignore=c",
    "--layout-only",
  ]);
});

test("git is started only in a trusted workspace, and only if the marks are on", () => {
  assert.deepEqual(argumentsFor({ destroyMarks: false }), ["lsp", "--no-destroy-marks"]);
  assert.deepEqual(serverArguments(readSettings(configuration({}), false)), ["lsp", "--no-destroy-marks"]);
});

test("a rule cannot pass for an option", () => {
  assert.deepEqual(argumentsFor({ select: ["--config=other"] }), ["lsp", "--select=--config=other"]);
});

test("a lone rule counts as a list, and other wrong types as not set", () => {
  assert.deepEqual(argumentsFor({ select: "a", ignore: [1, null], layoutOnly: "no" }), ["lsp", "--select=a"]);
  assert.equal(readSettings(configuration({ path: ["/a"] }), true).path, "");
});

test("the workspace's path counts only if it is trusted", () => {
  const both = configuration({ path: "/user" }, { path: "/workspace" });
  assert.equal(readSettings(both, true).path, "/workspace");
  assert.equal(readSettings(both, false).path, "/user");
  assert.equal(readSettings(configuration({}, { path: "/workspace" }), false).path, "");
});
