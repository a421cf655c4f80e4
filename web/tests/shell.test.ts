import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { appTest, DESKTOP, expectText, expectTexts, PHONE, press } from "./harness";

function openExample(page: Page, name: string): Promise<void> {
  return page.getByRole("region", { name: "Examples" }).getByRole("button", { name }).click();
}

async function expectTab(page: Page, name: string): Promise<void> {
  await page.getByRole("tab", { name, selected: true }).and(page.locator(":focus")).waitFor();
  await page.getByRole("tabpanel", { name }).waitFor();
  assert.equal(await page.getByRole("tabpanel").count(), 1);
}

appTest("the first screen leads to both games, and Back leads to it", PHONE, async (page) => {
  await page.getByText("Nothing leaves this device").waitFor();
  await press(page, "Score a Scrabble game");
  await page.getByRole("heading", { name: "New Scrabble game" }).waitFor();
  await page.goBack();

  await press(page, "Score a bowling game");
  await page.getByLabel("Bowler 1").fill("Una");
  await press(page, "Start");
  await page.getByRole("tab", { name: "Score", selected: true }).waitFor();
  await expectText(page, /Una/);
  await page.reload();
  await page.getByRole("tab", { name: "Score", selected: true }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Examples" }).waitFor();
});

appTest("both puzzles open on their answers", DESKTOP, async (page) => {
  const picture = page.getByRole("tabpanel", { name: "Picture" });
  await openExample(page, "The bowling puzzle");
  await expectTexts(picture.locator(".sum"), ["167"]);
  assert.equal(await page.title(), "The bowling puzzle.game – scoresheet");

  await press(page, "Back");
  await openExample(page, "The Scrabble puzzle");
  await expectTexts(picture.locator(".players b"), ["86", "41", "48"]);
});

appTest("the tabs are worked by the arrow keys, Home and End", PHONE, async (page) => {
  await openExample(page, "Tuesday club");
  await page.getByRole("tab", { name: "Picture", selected: true }).focus();
  const steps = [
    { key: "ArrowRight", tab: "Text" },
    { key: "ArrowRight", tab: "Rules" },
    { key: "End", tab: "Problems" },
    { key: "ArrowRight", tab: "Score" },
    { key: "ArrowLeft", tab: "Problems" },
    { key: "Home", tab: "Score" },
  ];
  for (const { key, tab } of steps) {
    await page.keyboard.press(key);
    await expectTab(page, tab);
  }
});

appTest("a new file is ready for typing, and its problems are counted", PHONE, async (page) => {
  await press(page, "Write a new file");
  await page.locator(".cm-content:focus").waitFor();
  await page.keyboard.insertText("Una: 93 X X X X X X X X XXX");
  await page.getByRole("tab", { name: "Problems 1" }).waitFor();
  await press(page, "Undo");
  await expectText(page, "");
});

appTest("a wide screen keeps the text beside three tabs", PHONE, async (page) => {
  await openExample(page, "League night");
  await page.getByRole("tab", { name: "Text" }).click();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectTexts(page.getByRole("tab"), ["Picture", "Score", "Rules"]);
  await page.getByRole("tabpanel", { name: "Picture" }).waitFor();
  await page.getByRole("region", { name: "Text" }).getByText("Riverside Lanes").waitFor();
});

appTest("the example of a season opens on its standings", DESKTOP, async (page) => {
  await openExample(page, "A club season");
  await page.getByRole("heading", { name: "Standings" }).waitFor();
  await press(page, "Back");
  await openExample(page, "League night");
  await page.getByRole("button", { name: "Game", pressed: true }).waitFor();
});

appTest("the browser's own Print puts a short game on one page", DESKTOP, async (page) => {
  await openExample(page, "Tuesday club");
  await page.locator(".board").waitFor();
  const pdf: string = (await page.pdf()).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 1);
});
