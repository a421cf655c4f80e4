const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = vscode.workspace.getConfiguration("scoresheet").get("path");
  client = new LanguageClient(
    "scoresheet",
    "Scoresheet",
    { command, args: ["lsp"] },
    { documentSelector: [{ language: "scoresheet" }, { language: "gcg" }] },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
