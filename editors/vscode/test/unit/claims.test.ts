import assert from "node:assert/strict";
import { test } from "node:test";

import { displacedLanguage } from "../../src/claims";

const HASHICORP = [{ id: "terraform", extensions: [".tf"] }];
const OPENTOFU = [
  { id: "opentofu", extensions: [".tf", ".tofu"] },
  { id: "opentofu-vars", extensions: [".tfvars"] },
];
const MAIN = { fileName: "main.tf", languageId: "terraform" };

test("a file goes back to OpenTofu's extension", () => {
  assert.equal(displacedLanguage(MAIN, OPENTOFU, []), "opentofu");
  const variables = { fileName: "a.tfvars", languageId: "terraform-vars" };
  assert.equal(displacedLanguage(variables, OPENTOFU, []), "opentofu-vars");
});

test("with both other extensions, only what HashiCorp's does not claim goes back", () => {
  const both = [...HASHICORP, ...OPENTOFU];
  assert.equal(displacedLanguage(MAIN, both, []), undefined);
  assert.equal(displacedLanguage({ ...MAIN, fileName: "main.tofu" }, both, []), "opentofu");
});

test("a file stays as it is without OpenTofu's extension, or if the user chose its language", () => {
  assert.equal(displacedLanguage(MAIN, [{ id: "opentofu" }], []), undefined);
  assert.equal(displacedLanguage(MAIN, HASHICORP, []), undefined);
  assert.equal(displacedLanguage(MAIN, OPENTOFU, ["terraform"]), undefined);
  assert.equal(displacedLanguage({ ...MAIN, languageId: "plaintext" }, OPENTOFU, []), undefined);
});
