import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { appTest, eventually, expectText, PHONE, setEditorText } from "./harness";

async function startGame(page: Page, names: string[], table = "tenpin"): Promise<void> {
  await page.getByRole("button", { name: "Score a bowling game" }).click();
  for (const [index, name] of names.entries()) {
    if (index >= 2) {
      await page.getByRole("button", { name: "Add a bowler" }).click();
    }
    await page.getByLabel(`Bowler ${index + 1}`).fill(name);
  }
  await page.getByRole("radio", { name: new RegExp(`^${table}`) }).check();
  await page.getByRole("button", { name: "Start" }).click();
  await keypad(page).waitFor();
}

function keypad(page: Page): Locator {
  return page.getByRole("group", { name: "Keypad" });
}

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await keypad(page)
      .getByRole("button", { name, exact: name.length < 3 })
      .click();
  }
}

function expectLegal(page: Page, expected: string): Promise<void> {
  return eventually(async () => {
    const legal: Locator = keypad(page).getByRole("button", { disabled: false });
    const labels: string[] = await legal.filter({ hasNotText: "Take back" }).allInnerTexts();
    assert.equal(labels.map((label) => label.trim()).join(" "), expected);
  });
}

appTest("two bowlers keep a whole game, and start another", PHONE, async (page) => {
  await startGame(page, ["Ida", "Raj: #2"]);
  await press(page, "Strike", "Split", "8");
  await expectLegal(page, "1 2 / - Foul");
  await press(page, "Spare", "7", "3", "Foul", "6");
  await expectText(page, /^bowling tenpin\ndate [\d-]{10}\n\nIda: X 7\/\n"Raj: #2": \(8\)\/ F6\n$/);

  // These keys come faster than the library answers.
  await page.keyboard.type(`${"x9-".repeat(7)}xx85/7`);
  await page.getByText("Ida wins with 278").waitFor();
  await expectText(page, /Ida: X 7\/ (X ){7}XX8\n"Raj: #2": \(8\)\/ F6 (9- ){7}5\/7\n$/);
  assert.deepEqual(await page.locator(".sheet .sum").allInnerTexts(), ["278", "96"]);

  await page.getByRole("button", { name: "Another game" }).click();
  await page.getByText("Frame 1, ball 1").waitFor();
  await press(page, "Strike");
  await expectText(page, /5\/7\n\nbowling tenpin\ndate [\d-]{10}\n\nIda: X\n"Raj: #2":\n$/);
});

appTest("balls are taken back in order, on lines typed by hand too", PHONE, async (page) => {
  await startGame(page, ["Ida", "Raj"]);
  await page.getByLabel("Bowler who is up").selectOption("Raj");
  await press(page, "Strike", "Strike", "Take back");
  await expectText(page, /Ida:\nRaj: X\n$/);

  await setEditorText(page, "bowling\nIda: x, 81 = 28 # lane 4\nRaj: 9- X\nUma: 78\n");
  await page.getByText("Mend line 4 of the text").waitFor();
  await press(page, "Take back", "Take back", "Spare");
  await expectText(page, "bowling\nIda: X 8/ = 30 # lane 4\nRaj: 9-\nUma: 78\n");

  await page.getByRole("button", { name: "Add a bowler" }).click();
  await page.getByLabel("New bowler’s name").fill("Vic");
  await page.keyboard.press("Enter");
  await press(page, "Strike");
  await expectText(page, /Uma: 78\nVic: X\n$/);
});

appTest("a ball can be taken back after a reload", PHONE, async (page) => {
  await startGame(page, ["Ida", "Raj"]);
  await press(page, "Strike", "7", "2");
  await expectText(page, /Ida: X\nRaj: 7 2\n$/);
  await page.reload();
  await page.getByRole("tab", { name: "Score" }).click();
  await press(page, "Take back", "Take back", "Take back");
  await expectText(page, /Ida:\nRaj:\n$/);
});

appTest("five-pin has keys of its own", PHONE, async (page) => {
  await startGame(page, ["Ida"], "five-pin");
  await press(page, "A, worth 11");
  await expectLegal(page, "2 4 / - Foul");
  await press(page, "Foul", "2", "2");
  await page.keyboard.type("13");
  await expectText(page, /Ida: A 2F 2 \| 13\n$/);
});

appTest("six bowlers' scores and the keypad fit a phone together", PHONE, async (page) => {
  await startGame(page, ["Ida", "Raj", "Uma", "Vic", "Wes", "Xia"]);
  const lastLine = await page.locator(".sheet .line").nth(5).boundingBox();
  const choice = await page.getByLabel("Bowler who is up").boundingBox();
  const keys = await keypad(page).boundingBox();
  assert.ok(lastLine && choice && keys);
  assert.ok(lastLine.y + lastLine.height <= choice.y);
  assert.ok(keys.y + keys.height <= 740);
});
