// Prints the built site's size, and how long the picture takes to follow a keystroke.

import type { Page } from "playwright-core";
import { DESKTOP, openText, setEditorText, withApp } from "../tests/harness";
import { gzippedMegabytes } from "./size";

const KEYSTROKES = 100;
/** The first keystrokes are not counted, since the browser is still compiling the engine. */
const WARM_UP = 10;

/** Each ends in a line that is whole both with and without its last letter, which is retyped. */
const GAMES: Record<string, string> = {
  bowling: `bowling "Thursday four"
Una:  X 7/ 9- X -8 8/ -6 X X X81
Vic:  81 9/ X 72 X X 63 8/ 9- 7/X
Wren: 9/ 9/ X 81 7- X 9/ 8/ X X9/
Yves: 62 X 8/ 9- X 71 X X 9/ X81`,
  scrabble: `scrabble "Kitchen table"
Una: 8D JAUNT
Vic: H8 (T)OWEL
Una: 12H (L)IVED
Vic: L12 (D)OZE
Una: 15L (E)XAM
Vic: E5 BRE(A)K
Una: 5E (B)ISHOP
Vic: J2 CLI(P)
Una: 2J (C)ANDY
Vic: N1 E(Y)ING
Una: 10H (W)RITE
Vic: L7 QUI(E)T
Una: G2 FAT(S)
Vic: 2D GOL(F)
Una: D1 A(G)ES`,
};

/** Presses a key, and gives the time from its event until the changed picture has been painted. */
async function timeKeystroke(page: Page, key: string): Promise<number> {
  const watch = await page.locator(".picture-report").evaluateHandle((host) => {
    let pressedAt = 0;
    addEventListener("keydown", (event) => (pressedAt = event.timeStamp), {
      capture: true,
      once: true,
    });
    const time = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        // A task that is queued from an animation frame runs once that frame has been drawn.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
      });
      observer.observe(host.shadowRoot ?? host, { subtree: true, characterData: true });
    });
    return { time };
  });
  await page.keyboard.press(key);
  return watch.evaluate(({ time }) => time);
}

async function timeTyping(page: Page, text: string): Promise<number[]> {
  await openText(page, text);
  await page.getByRole("tab", { name: "Picture" }).click();
  await page.locator(".picture-report article").waitFor();
  await page.locator(".cm-content").focus();
  await setEditorText(page, text);
  await page.locator(".picture-report [aria-current]").waitFor();
  const times: number[] = [];
  for (let count = 0; count < WARM_UP + KEYSTROKES; count += 2) {
    times.push(await timeKeystroke(page, "Backspace"));
    times.push(await timeKeystroke(page, text.slice(-1)));
  }
  return times.slice(WARM_UP);
}

function percentile(times: number[], percent: number): string {
  const sorted: number[] = times.toSorted((a, b) => a - b);
  const time: number | undefined = sorted[Math.ceil((sorted.length * percent) / 100) - 1];
  return `${time?.toFixed(0)} ms`;
}

console.log(`dist: ${gzippedMegabytes().toFixed(2)} MB gzipped`);
for (const [kind, text] of Object.entries(GAMES)) {
  await withApp(DESKTOP, async (page) => {
    const times: number[] = await timeTyping(page, text);
    const figures = `median ${percentile(times, 50)}, 95th percentile ${percentile(times, 95)}`;
    console.log(`${kind}: from a keystroke to the picture, ${figures}`);
  });
}
