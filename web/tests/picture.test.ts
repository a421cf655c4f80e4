import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import {
  appTest,
  DESKTOP,
  expectTexts,
  lineAtCursor,
  openText,
  PHONE,
  setEditorText,
} from "./harness";

const SCRABBLE = "scrabble\nUna: 8D JAUNT\nVic: H8 (T)OWEL\nUna: 12H (L)IVED\n";

async function openPicture(page: Page, text: string): Promise<Locator> {
  await openText(page, text);
  await page.getByRole("tab", { name: "Picture" }).click();
  return page.getByRole("tabpanel", { name: "Picture" });
}

appTest("the board and the totals are as at the turn that is tapped", PHONE, async (page) => {
  const picture = await openPicture(page, SCRABBLE);
  await expectTexts(picture.locator(".players b"), ["58", "9"]);
  await picture.getByRole("row", { name: /JAUNT/ }).click();
  await expectTexts(picture.locator(".players b"), ["40", "0"]);
  assert.equal(await lineAtCursor(page), "Una: 8D JAUNT");
  assert.equal(await picture.locator(".board [data-turn]:visible").count(), 1);

  await picture.getByRole("button", { name: "Next turn" }).press("Enter");
  await picture.getByText("Turn 2 of 3").waitFor();
  assert.equal(await picture.locator(".board .fresh").getAttribute("data-turn"), "2");
});

appTest("a tap on a frame puts the cursor before its balls", DESKTOP, async (page) => {
  const picture = await openPicture(page, "bowling\nUna: X X\nVic: 11 22 33 44 54 61 71\n");
  // The middle of the first band of five frames is the third frame.
  await picture.getByRole("img", { name: /^1: 1 1/ }).click();
  await page.locator(".cm-content").focus();
  await page.keyboard.type("X ");
  assert.equal(await lineAtCursor(page), "Vic: 11 22 X 33 44 54 61 71");
  await expectTexts(picture.locator(".sum"), ["30", "60"]);
});

appTest("a faulty line leaves the rest drawn, and the cause is given", DESKTOP, async (page) => {
  const picture = await openPicture(page, SCRABBLE);
  await setEditorText(page, `${SCRABBLE}Vic: L12`);
  await picture.getByText("Not all is shown").waitFor();
  await expectTexts(picture.locator(".players b"), ["58", "9"]);

  await setEditorText(page, "scrabble\nletters klingon\nUna: 8D JAUNT\n");
  await picture.getByText(/cannot be scored.*klingon/).waitFor();
  await setEditorText(page, "");
  await picture.getByText("Nothing to draw yet").waitFor();
});

appTest("only a league has standings, and names stay text", DESKTOP, async (page) => {
  const night = 'bowling "<i>Night</i>"\nweek 1\nUna: = 140 150 160\n';
  const picture = await openPicture(page, night);
  await picture.getByRole("heading", { name: "<i>Night</i>" }).waitFor();
  assert.equal(await picture.getByRole("button", { name: "Standings" }).count(), 0);
  await picture.getByRole("button", { name: "Figures" }).click();
  await picture
    .getByRole("row", { name: /Una.*150/ })
    .first()
    .waitFor();

  await setEditorText(page, `league handicap "Larks"\n${night}`);
  await picture.getByRole("button", { name: "Standings" }).click();
  await picture.getByRole("heading", { name: "Larks" }).waitFor();
});
