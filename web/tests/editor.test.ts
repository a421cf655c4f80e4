import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import {
  appTest,
  DESKTOP,
  eventually,
  expectText,
  lineAtCursor,
  openFiles,
  openText,
  PHONE,
  setEditorText,
} from "./harness";

function editor(page: Page): Locator {
  return page.getByRole("textbox", { name: "Game text" });
}

appTest("a mistake is typed, seen, explained, mended and tidied", DESKTOP, async (page) => {
  await openText(page, "bowling\n");
  await editor(page).press("Control+End");
  await page.keyboard.type("plcae Elm Lanes\nIda:   X 7/ 9-");

  const problems: Locator = page.getByRole("region", { name: "Problems" });
  await problems.getByText("1 error.").waitFor();
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "plcae");
  await problems.getByText("Explain unknown-keyword").click();
  await problems.getByText("A line starts with a word that is no keyword.").waitFor();

  await problems.getByRole("button", { name: "Change plcae to place" }).click();
  await expectText(page, /^place Elm Lanes$/m);
  await problems.getByText("No problems.").waitFor();
  await problems.getByText("1 game still in play").waitFor();
  assert.equal(await page.locator(".cm-lintRange").count(), 0);

  await page.getByRole("button", { name: "Tidy" }).click();
  await expectText(page, /^Ida: X +7\/ +9-$/m);
});

appTest("a word is completed, and Tab leaves the editor", DESKTOP, async (page) => {
  await openText(page, "scrabble\nplayers Ida, Kai\nIda: 8G ZOO\n");
  await editor(page).press("Control+End");
  await page.keyboard.type("Kai: exc");
  await page.getByRole("option", { name: "exchange" }).click();
  await expectText(page, /^Kai: exchange$/m);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
});

appTest("a turn has its colours, its score and its arithmetic", DESKTOP, async (page) => {
  await openText(page, "scrabble\n# 🎳\nIda: 8G ZOO\n");
  await page.locator('[data-score="+24, total 24"]').waitFor();
  assert.equal(await page.locator(".editor-name").textContent(), "Ida");
  await page.locator(".editor-square").click();
  const atCursor: Locator = page.getByRole("region", { name: "At the cursor" });
  await eventually(async () => assert.match(await atCursor.innerText(), /24/));
});

appTest(
  "on a phone a problem is counted behind its tab and leads to its line",
  PHONE,
  async (page) => {
    await openText(page, "bowling\nIda: = 90\n");
    await page.getByRole("tab", { name: "Problems" }).tap();
    await setEditorText(page, "bowling\nIda: = 90\nKai: 78\n", 0);
    await page.getByRole("tab", { name: /Problems\s*1/ }).waitFor();
    await page.getByRole("button", { name: /Error · line 3/ }).tap();
    await eventually(async () => assert.equal(await lineAtCursor(page), "Kai: 78"));
    assert.equal(await editor(page).getAttribute("autocapitalize"), "off");
    const fontSize = await editor(page).evaluate((element) => getComputedStyle(element).fontSize);
    assert.equal(fontSize, "16px");
  },
);

appTest("a fault in another file is shown with that file's name", DESKTOP, async (page) => {
  await openFiles(page, {
    "night.game": "scrabble\nletters house.toml\nIda: 8G ZOO\n",
    "house.toml": "tiles = = 3\n",
  });
  await page.getByRole("button", { name: /Error · house\.toml, line 1/ }).waitFor();
});
