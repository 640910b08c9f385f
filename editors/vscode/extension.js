// Starts `tfcanon lsp`. Everything else is the language client's doing.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const LANGUAGES = ["terraform", "terraform-vars", "opentofu", "opentofu-vars"];

let client;

exports.activate = () => {
  const settings = workspace.getConfiguration("tfcanon");
  const server = { command: settings.get("path"), args: ["lsp", ...settings.get("arguments")] };
  const documentSelector = [
    ...["file", "untitled"].flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
    { scheme: "file", pattern: "**/.tfcanon.hcl" },
  ];
  client = new LanguageClient("tfcanon", "tfcanon", server, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
