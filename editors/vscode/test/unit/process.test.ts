import assert from "node:assert/strict";
import { test } from "node:test";

import { startProcess } from "../../src/process";

function causeOf(script: string): Promise<string> {
  return startProcess(process.execPath, ["-e", script], __dirname).ended;
}

test("the cause is the program's error line, else its last line, else its status", async () => {
  const usage = "console.error('error: no rule\\n\\nTry --help.'); process.exitCode = 2";
  assert.equal(await causeOf(usage), "no rule (exit status 2)");
  assert.equal(await causeOf("console.error('one\\ntwo'); process.exitCode = 1"), "two (exit status 1)");
  assert.equal(await causeOf(""), "exit status 0");
});

test("a program that cannot be run has a cause too", async () => {
  assert.match(await startProcess(`${__filename}.missing`, [], __dirname).ended, /ENOENT/);
});
