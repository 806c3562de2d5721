// The game in a tab, driven as a player drives it, and the fixtures that every test starts from.

import { test as base, expect, type Page } from "@playwright/test";
import { Site } from "./site.ts";

export { expect };

/** A standard game whose secret is blue, green, orange, pink, or 1234. */
export const LINK = "#id=SQW00-29W25";

type Control = { name: string; enabled: boolean; x: number; y: number };

export class Game {
  readonly page: Page;
  readonly site: Site;

  constructor(page: Page, site: Site) {
    this.page = page;
    this.site = site;
  }

  async open(link = ""): Promise<void> {
    await this.page.goto(this.site.url + link);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.page.locator("#cover")).toBeHidden();
    await this.sees(/./);
  }

  /** Waits until the page can do without the site. */
  async cached(): Promise<void> {
    const state = () => navigator.serviceWorker.controller?.state;
    await expect.poll(() => this.page.evaluate(state)).toBe("activated");
  }

  /** What is on the canvas, once the game has drawn all input so far. */
  controls(): Promise<Control[]> {
    return this.page.evaluate(async () => {
      const glue = document.querySelector<HTMLLinkElement>("[href$='mastermind_web.js']");
      const { controls } = await import(glue?.href ?? "");
      controls();
      for (let frame = 0; frame < 2; frame++) {
        dispatchEvent(new Event("pageshow"));
        await new Promise(requestAnimationFrame);
      }
      return JSON.parse(controls());
    });
  }

  async names(): Promise<string[]> {
    return (await this.controls()).map((control) => control.name);
  }

  async sees(name: RegExp): Promise<void> {
    await expect.poll(() => this.names()).toContainEqual(expect.stringMatching(name));
  }

  async lacks(name: RegExp): Promise<void> {
    await expect.poll(() => this.names()).not.toContainEqual(expect.stringMatching(name));
  }

  /** Taps controls in turn, each once it has stopped moving. */
  async tap(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      const fits = (text: string) => (typeof name === "string" ? text === name : name.test(text));
      const find = async () =>
        (await this.controls()).findLast((it) => it.enabled && fits(it.name));
      await expect(async () => {
        const control = await find();
        if (!control) throw new Error(`No ${name} among: ${(await this.names()).join(" | ")}`);
        expect(await find()).toEqual(control);
        await this.page.touchscreen.tap(control.x, control.y);
      }).toPass({ timeout: 60_000 });
    }
  }

  /** Types a guess, and waits until it is the row with this number. */
  async guess(digits: string, row: number): Promise<void> {
    await this.page.keyboard.type(digits);
    await this.page.keyboard.press("Enter");
    await this.sees(new RegExp(`^Row ${row}:.*(black|white|no pins)`, "i"));
  }

  async says(words: RegExp): Promise<void> {
    await expect(this.page.locator("[aria-live]")).toHaveText(words);
  }
}

export const test = base.extend<{ site: Site; game: Game }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  site: async ({}, use) => {
    const site = await Site.open();
    await use(site);
    site.close();
  },
  game: async ({ context, page, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(`${error.error()}`));
    context.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`A request to ${request.url()}`);
    });
    await use(new Game(page, site));
    expect(faults).toEqual([]);
  },
});
