import type { Game } from "./game.ts";

/** Puts queries to one of the page's workers, and returns each answer with the time that it took. */
export function askWorker(
  game: Game,
  queries: string[],
): Promise<{ answer: string; ms: number }[]> {
  const ask = async ({ build, queries }: { build: string; queries: string[] }) => {
    const worker = new Worker(`${build}/worker.js`, { type: "module" });
    worker.postMessage(
      await WebAssembly.compileStreaming(fetch(`${build}/mastermind_web_bg.wasm`)),
    );
    const results = [];
    for (const query of queries) {
      const start = performance.now();
      const answer = await new Promise<string>((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(`${message}: ${query}`));
        worker.postMessage(query);
      });
      results.push({ answer, ms: performance.now() - start });
    }
    worker.terminate();
    return results;
  };
  return game.page.evaluate(ask, { build: game.site.build, queries });
}
