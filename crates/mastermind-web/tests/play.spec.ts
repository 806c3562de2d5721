import { expect, LINK, test } from "./game.ts";

test("a game is won by taps on a phone, with each row and the verdict spoken", async ({ game }) => {
  await game.open(LINK);
  await game.tap("blue", "blue", "green", "green", "Guess");
  await game.says(/^Row 1: 1 black.* 1 white/);
  await game.tap("blue", "green", "orange", "pink", "Guess");
  await game.says(/Row 2: 4 black.*Player wins\.$/);
});

test("the keyboard works without a click, and the coach answers", async ({ game, page }) => {
  await game.open(LINK);
  await game.guess("1122", 1);
  await page.keyboard.press("l");
  await game.says(/456 codes/);
});

test("the browser keeps its shortcuts", async ({ game, page }) => {
  await game.open(LINK);
  await page.keyboard.press("1");
  await game.sees(/^Hole 1: blue/);
  const keys = await page.evaluateHandle(() => {
    const events: KeyboardEvent[] = [];
    addEventListener("keydown", (event) => events.push(event), true);
    return events;
  });
  for (const key of [
    "Control+p",
    "Control+s",
    "Control+2",
    "Control+Tab",
    "Alt+ArrowRight",
    "F2",
  ]) {
    await page.keyboard.press(key);
  }
  const taken = await keys.evaluate((all) => all.map((it) => it.defaultPrevented && it.key));
  expect(taken).toEqual(Array(11).fill(false));
  await page.keyboard.press("Control+z");
  await game.lacks(/^Hole 1: blue/);
});

test("a game at rest asks for next to no frames", async ({ game, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      performance.mark("frame");
      return request(callback);
    };
  });
  await game.open();
  // A slow machine draws fewer frames, so it can't fail this.
  const framesInASecond = async () => {
    performance.clearMarks();
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return performance.getEntriesByName("frame").length;
  };
  await expect.poll(() => page.evaluate(framesInASecond)).toBeLessThan(2);
});

test("without WebGL the page says so", async ({ game, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(game.site.url);
  await expect(page.getByRole("alert")).toHaveText(/needs WebGL/);
});

test("when the game can't be downloaded the page says so", async ({ game, page, site }) => {
  site.files.delete(`${site.build}/mastermind_web_bg.wasm`);
  await page.goto(game.site.url);
  await expect(page.getByRole("alert")).toHaveText(/could not be loaded/);
});

test("the game comes back after the browser has taken its graphics", async ({ game, page }) => {
  await game.open(LINK);
  await game.guess("1122", 1);
  const reloaded = page.waitForEvent("load");
  await page.locator("#game").evaluate((canvas: HTMLCanvasElement) => {
    const graphics = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => graphics?.restoreContext()));
    graphics?.loseContext();
  });
  await reloaded;
  await game.ready();
  await game.guess("1234", 2);
});
