import { expect, LINK, test } from "./game.ts";

test("a link stays on its game, and opening it again goes on", async ({ game, page }) => {
  await game.open(LINK);
  await game.reload();
  await game.guess("1122", 1);
  await page.goto("about:blank");
  await game.open(LINK.replace("=", "%3D").toLowerCase());
  await game.guess("1234", 2);
  await game.says(/Player wins/);
});

test("a link opens in a tab that is running, and costs no game", async ({ game }) => {
  await game.open(LINK);
  await game.guess("1122", 1);
  await game.open("#daily");
  await game.lacks(/^Row 1: blue/);
  await game.open(LINK);
  await game.sees(/^Row 1: blue/);
});

test("after a new game, a reload does not go back to the link", async ({ game, page }) => {
  await game.open(LINK);
  await game.guess("1122", 1);
  await page.keyboard.press("n");
  await game.tap("Start");
  await game.lacks(/^Start$/);
  await expect(page).toHaveURL(game.site.url);
  await game.guess("6677", 1);
  await game.reload();
  await game.sees(/^Row 1: red/);
});

for (const link of ["#id=SQW00-29W26", "#id=", "#%E0%A4%A", "#<b>bold</b>"]) {
  test(`the bad link ${link} gets a message, and the game goes on`, async ({ game, page }) => {
    await game.open();
    await game.guess("1122", 1);
    await page.goto("about:blank");
    await game.open(link);
    await game.says(/link can't be opened/);
    await game.sees(/^Row 1: blue/);
    await expect(page).toHaveURL(game.site.url);
    await expect(page.locator("b")).toHaveCount(0);
  });
}

test("a shared result ends in a link to its game", async ({ context, game, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 880, height: 780 });
  await game.open(`?from=chat${LINK}`);
  await game.guess("1234", 1);
  await game.tap("Copy result");
  const lastWord = async () => (await navigator.clipboard.readText()).trim().split(/\s/).at(-1);
  await expect.poll(() => page.evaluate(lastWord)).toBe(game.site.url + LINK);
});
