import assert from "node:assert/strict";
import { appTest, editorText, expectText, openFiles, setEditorText } from "./harness";

const TABLE = 'extends = "english"\n[tiles]\nJ = 6\n';
const GAME = "scrabble\nletters cheap.toml\nUna: 8D JAUNT\n";

appTest("an engine that breaks is replaced, and has its files again", {}, async (page) => {
  await openFiles(page, { "cheap.toml": TABLE, "a.game": GAME });
  await expectText(page, GAME);
  await page.getByRole("tab", { name: "Picture" }).click();
  await page.locator(".players b", { hasText: "32" }).waitFor();

  // The engine's next answer fails as it would after a panic.
  await page.workers()[0]?.evaluate(`TextDecoder.prototype.decode = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  }`);
  await setEditorText(page, `${GAME}\n`);
  await page.getByText("The scorer stopped").first().waitFor();
  assert.equal(await editorText(page), `${GAME}\n`);

  await setEditorText(page, GAME.replace("JAUNT", "JAUNTS"));
  await page.locator(".players b", { hasText: "34" }).waitFor();
});

for (const part of [/worker[^/]*\.[jt]s/, /\.wasm$/]) {
  appTest(`a failure to load ${part} is named`, { serviceWorkers: "block" }, async (page) => {
    await page.context().route(part, (route) => route.abort());
    await page.reload();
    await openFiles(page, { "a.game": "Una: X\n" }).catch(() => {});
    await page.getByText("The scorer could not be loaded").first().waitFor();
  });
}
