import { readFileSync } from "node:fs";
import { expect, Game, LINK, test } from "./game.ts";
import { mastermind } from "./paths.ts";

test("a reload and a closed tab keep the moves and the half-filled row", async ({ game }) => {
  await game.open();
  await game.guess("1122", 1);
  await game.tap("red");
  await game.sees(/^Hole 1: red/);
  await game.reload();
  await game.sees(/^Hole 1: red/);

  const next = new Game(await game.page.context().newPage(), game.site);
  await game.page.close();
  await next.open();
  await next.sees(/^Row 1: blue, blue, green, green/);
});

test("a move in a tab that is behind is refused, and it catches up", async ({ context, game }) => {
  await game.open(LINK);
  await game.guess("1122", 1);
  const other = new Game(await context.newPage(), game.site);
  await other.open();
  await game.page.bringToFront();
  await game.tap("yellow", "yellow", "yellow", "yellow");
  await other.page.bringToFront();
  await other.guess("6677", 2);

  await game.page.bringToFront();
  await game.tap("Guess");
  await game.sees(/gone on in another/);
  await game.sees(/^Row 2: red/);
  await game.lacks(/^Row 3: yellow/);
});

function fillStorage(): void {
  for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(`${key}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

function forbidStorage(): void {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

for (const [cause, spoil] of [
  ["full", fillStorage],
  ["forbid", forbidStorage],
] as const) {
  test(`the game goes on and says so once: ${spoil.name}`, async ({ game, page }) => {
    await page.addInitScript(spoil);
    await game.open(LINK);
    await game.guess("1122", 1);
    await game.sees(new RegExp(`isn't being saved.*${cause}`));
    await game.tap("Dismiss");
    await game.guess("3344", 2);
    await game.guess("1234", 3);
    await game.says(/Player wins/);
    await game.lacks(/isn't being saved/);
  });
}

test("the first move asks for persistent storage", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(performance.mark("persist"));
  });
  const requests = () => page.evaluate(() => performance.getEntriesByName("persist").length);
  await game.open(LINK);
  expect(await requests()).toBe(0);
  await game.guess("1122", 1);
  expect(await requests()).toBe(1);
});

test("a backup goes to the terminal program and back", async ({ game, page }, info) => {
  const [home, there, back] = [info.outputPath("home"), info.outputPath("a"), info.outputPath("b")];
  const restore = async (file: string | Buffer) => {
    const chooser = page.waitForEvent("filechooser");
    await game.tap("Restore");
    const given = typeof file === "string" ? file : { name: "cut", mimeType: "", buffer: file };
    await (await chooser).setFiles(given);
  };
  await page.setViewportSize({ width: 880, height: 780 });
  await game.open(LINK);
  await game.guess("1122", 1);
  await game.guess("1234", 2);
  await game.tap("History");
  const download = page.waitForEvent("download");
  await game.tap("Back up");
  await (await download).saveAs(there);

  expect(mastermind(home, ["restore", there])).toContain("Restored 1 game.");
  expect(mastermind(home, ["history", "1"])).toContain("SQW00-29W25");
  mastermind(home, ["play", "--id", mastermind(home, ["challenge", "5678"]).trim()], "5678\n");
  mastermind(home, ["backup", back]);

  await restore(Buffer.from('{"mastermind_backup":2,"crc32":'));
  await game.says(/damaged/);
  await game.tap("Dismiss");
  await restore(back);
  await game.says(/Restored 1 game\. 1 was here already/);
  await restore(Buffer.from(`\ufeff${readFileSync(back, "utf8")}`, "utf16le"));
  await game.says(/Restored 0 games\. 2 were here already/);
});
