// Loads the game, lends it the page, and says so plainly if it can't run.

import { paceFrames } from "./frames.js";
import init, { start } from "./mastermind_web.js";
import { spareBrowserShortcuts } from "./shortcuts.js";

const canvas = find("#game", HTMLCanvasElement);
const cover = find("#cover", HTMLElement);
const progress = find("progress", HTMLProgressElement);
const problem = find("#problem", HTMLElement);
const speech = find("#speech", HTMLElement);
const barColor = find("[name=theme-color]", HTMLMetaElement);

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}.`);
}

/** @param {string} message */
function fail(message) {
  problem.textContent = message;
  progress.hidden = true;
  cover.hidden = false;
}

/** @param {Response} response */
async function showProgress(response) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    progress.value += part.value.length;
  }
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/** Loads the game's code, and returns its font. */
async function load() {
  const [code, font] = await Promise.all([
    download("mastermind_web_bg.wasm"),
    download("inter.ttf"),
  ]);
  await Promise.all([showProgress(code.clone()), init({ module_or_path: code })]);
  return new Uint8Array(await font.arrayBuffer());
}

/**
 * Runs the game. The object is the `Page` of src/page.rs.
 * @param {Uint8Array} font
 */
function play(font) {
  const frames = paceFrames();
  return start({
    canvas,
    font,
    workerUrl: new URL("worker.js", import.meta.url).href,
    wake: frames.wake,
    /** @param {string} text */
    announce: (text) => speech.replaceChildren(text),
    /** @type {(restInMs: number, isDark: boolean) => void} */
    drawn(restInMs, isDark) {
      frames.rest(restInMs);
      const color = isDark ? "#15181e" : "#eff1f5";
      if (barColor.content !== color) barColor.content = color;
      if (!cover.hidden && !problem.textContent) cover.hidden = true;
    },
  });
}

async function main() {
  /** @type {Uint8Array} */
  let font;
  try {
    font = await load();
  } catch (error) {
    const isTooOld = error instanceof WebAssembly.CompileError;
    return fail(
      isTooOld
        ? "This browser can't run the game, which needs WebAssembly with SIMD. Try a newer one."
        : "The game could not be loaded. Check your connection, and reload the page.",
    );
  }
  try {
    await play(font);
  } catch (error) {
    return fail(
      /webgl/i.test(String(error))
        ? "This game needs WebGL, which this browser lacks or has turned off."
        : `The game could not start: ${error}`,
    );
  }
  canvas.focus();
  spareBrowserShortcuts(canvas);
  // Without a service worker, as over plain HTTP or with storage forbidden, it plays online only.
  await navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) {
    fail("The game has crashed. Reload the page to go on from your last move.");
  }
});

// A phone takes the graphics away from a page in the background, and eframe can't set them up again.
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
canvas.addEventListener("webglcontextrestored", () => location.reload());

if ("WebAssembly" in window) await main();
else fail("This game needs WebAssembly, which this browser lacks or has turned off.");
