// Prints the figures in docs/web.md. Nothing here is checked, since they depend on the machine.

import { gzipSync } from "node:zlib";
import { Game, LINK, test } from "./game.ts";
import { desktopAnswers } from "./paths.ts";
import { askWorker } from "./solver.ts";

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))]?.toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 90% ${at(0.9)}, most ${at(1)}, of ${times.length}`);
}

test("size", ({ site }) => {
  const sizes = [...site.files].map(([name, file]) => [name, gzipSync(file).length] as const);
  console.log(new Map(sizes), `${sizes.reduce((sum, [, size]) => sum + size, 0)} bytes gzipped`);
});

test("time to the first frame, with nothing cached", async ({ browser, site }) => {
  const times = [];
  for (let visit = 0; visit < 11; visit++) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const watch = new MutationObserver(() => performance.mark("ready"));
      watch.observe(document, { subtree: true, attributeFilter: ["hidden"] });
    });
    await new Game(page, site).open();
    times.push(await page.evaluate(() => performance.getEntriesByName("ready")[0]?.startTime));
    await page.close();
  }
  report("Ready", times.map(Number));
});

test("hints and reviews of standard games", async ({ game }) => {
  const games = 40;
  const all = desktopAnswers(games).map(({ query }) => query);
  const last = all.filter((query) => query.startsWith('{"Reviews"'))[games - 1] ?? "";
  const queries = all.slice(0, all.indexOf(last) + 1);
  await game.open();
  const results = await askWorker(game, queries);
  for (const kind of ["Hint", "Reviews", "Step", "Puzzle"]) {
    const own = results.filter((_, at) => queries[at]?.startsWith(`{"${kind}"`));
    report(
      kind,
      own.map(({ ms }) => ms),
    );
  }
});

test("processor time at rest", async ({ browser, game, page }) => {
  const tools = await browser.newBrowserCDPSession();
  const used = async () => {
    const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, process) => sum + process.cpuTime, 0);
  };
  const measure = async (name: string) => {
    await page.waitForTimeout(10_000);
    const before = await used();
    await page.waitForTimeout(20_000);
    console.log(`${name}: ${(((await used()) - before) * 5).toFixed(1)}% of a core`);
  };
  await measure("A blank tab");
  await game.open(LINK);
  await measure("Before the first move");
  await game.guess("1122", 1);
  await measure("In a game, with the clock running");
  await game.guess("1234", 2);
  await measure("After the game");
});
