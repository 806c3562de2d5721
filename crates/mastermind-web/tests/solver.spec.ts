import { expect, type Game, LINK, test } from "./game.ts";
import { desktopAnswers } from "./paths.ts";
import { askWorker } from "./solver.ts";

/** Has each worker run `code` in place of the queries whose name matches. */
function intercept(game: Game, names: RegExp, code: string): void {
  const path = `${game.site.build}/worker.js`;
  const patch = `
    const usual = self.onmessage;
    self.onmessage = (event) => {
      if (${names}.test(event.data)) { ${code} } else usual(event);
    };`;
  game.site.files.set(path, Buffer.from(game.site.files.get(path) + patch));
}

test("a worker's answers are the desktop's, to the last digit", async ({ game }) => {
  const cases = desktopAnswers(5);
  await game.open();
  const results = await askWorker(
    game,
    cases.map(({ query }) => query),
  );
  expect(results.length).toBeGreaterThan(100);
  for (const [at, { query, answer }] of cases.entries()) {
    expect(results[at]?.answer, query).toBe(answer);
  }
});

test("a slow query holds up no other, and a move cancels it", async ({ game, page }) => {
  intercept(game, /"Hint"/, "console.log('stuck'); for (;;);");
  await game.open(LINK);
  await game.guess("1122", 1);
  const stuck = page.waitForEvent("console", (message) => message.text() === "stuck");
  await page.keyboard.press("h");
  const worker = (await stuck).worker();
  expect(page.workers()).toContain(worker);
  await page.keyboard.press("l");
  await game.says(/456 codes/);
  await game.guess("3344", 2);
  await expect.poll(() => page.workers().some((other) => other === worker)).toBe(false);
});

test("a worker that breaks down is reported, and the next query is answered", async ({ game }) => {
  intercept(game, /"Hint"/, "throw new Error('out of memory');");
  await game.open(LINK);
  await game.guess("1122", 1);
  await game.page.keyboard.press("h");
  await game.sees(/The solver failed.*out of memory/);
  await game.page.keyboard.press("l");
  await game.says(/456 codes/);
});
