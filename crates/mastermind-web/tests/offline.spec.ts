import { gzipSync } from "node:zlib";
import { expect, Game, LINK, test } from "./game.ts";

/** The builds that the page's files have come from. */
function buildsInUse(game: Game): Promise<string[]> {
  return game.page.evaluate(() => {
    const files = performance.getEntriesByType("resource");
    return [...new Set(files.flatMap((file) => file.name.match(/build-\w+/) ?? []))];
  });
}

/** The builds that are cached in full, once no other is on its way. */
async function settlesOn(game: Game, builds: string[]): Promise<void> {
  const cached = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    if (installing || waiting || active?.state !== "activated") return [];
    return (await caches.keys()).map((name) => name.split(" ").at(-1));
  };
  await expect.poll(() => game.page.evaluate(cached)).toEqual(builds);
}

async function forgetHttpCache(game: Game): Promise<void> {
  const tools = await game.page.context().newCDPSession(game.page);
  await tools.send("Network.clearBrowserCache");
}

test("after one visit, links and the coach work offline", async ({ game, page, site }) => {
  await game.open();
  await game.cached();
  site.close();
  await forgetHttpCache(game);
  await page.goto("about:blank");
  await game.open(`?from=chat${LINK}`);
  await game.guess("1122", 1);
  await page.keyboard.press("l");
  await game.says(/456 codes/);
});

test("a new build replaces the cached one whole", async ({ game, site }) => {
  const first = site.build;
  await game.open(LINK);
  await game.guess("1122", 1);
  await game.cached();
  for (const builds of [
    [first, "build-2"],
    ["build-2", "build-3"],
  ] as const) {
    site.publish(builds[1]);
    await game.reload();
    // On a slow machine this visit may still get the old build, but never a part of each.
    expect(await buildsInUse(game)).toHaveLength(1);
    await settlesOn(game, [...builds]);
  }
  site.close();
  await forgetHttpCache(game);
  await game.reload();
  expect(await buildsInUse(game)).toEqual(["build-3"]);
  await game.sees(/^Row 1: blue/);
});

test("a tab that is open during an update can still start a solver", async ({ context, game }) => {
  const first = game.site.build;
  await game.open();
  await game.cached();
  game.site.publish("build-2");
  const other = new Game(await context.newPage(), game.site);
  await other.open();
  await settlesOn(other, [first, "build-2"]);
  await forgetHttpCache(game);
  const isServed = async (file: string) => (await fetch(file)).ok;
  expect(await game.page.evaluate(isServed, `${first}/worker.js`)).toBe(true);
});

test("a build that is half uploaded does not replace the cached one", async ({ game, site }) => {
  const first = site.build;
  await game.open();
  await game.cached();
  site.publish("build-2");
  site.files.delete("build-2/mastermind_web_bg.wasm");
  await game.page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as ServiceWorkerRegistration;
    while (installing && installing.state !== "redundant") {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
  });
  site.close();
  await game.reload();
  expect(await buildsInUse(game)).toEqual([first]);
});

test("the page can be installed", async ({ context, game, page }) => {
  await game.open();
  const tools = await context.newCDPSession(page);
  expect((await tools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
});

test("all files together are at most 1.8 MB gzipped, licenses included", ({ site }) => {
  const sizes = [...site.files.values()].map((file) => gzipSync(file).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_800_000);
  expect(site.files.get("licenses.txt")?.toString()).toMatch(/Inter Project Authors/);
});
