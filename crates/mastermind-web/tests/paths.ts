// Where the things under test are.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = `${TARGET}/web`;

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? run("sh", ["-c", "command -v chromium"]).trim(),
  args: ["--enable-unsafe-swiftshader"],
};

/** Runs the terminal game with its data in `home`. */
export function mastermind(home: string, args: string[], input = ""): string {
  return run(`${TARGET}/debug/mastermind`, args, input, { MASTERMIND_HOME: home });
}

/** Queries in JSON with the desktop's answers, about this many standard games and a few others. */
export function desktopAnswers(games: number): { query: string; answer: string }[] {
  const lines = run(`${TARGET}/debug/examples/answers`, [`${games}`])
    .trimEnd()
    .split("\n");
  return lines.flatMap((query, at) => (at % 2 ? [] : { query, answer: lines[at + 1] ?? "" }));
}

function run(program: string, args: string[], input = "", env = {}): string {
  const options = { input, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
  return execFileSync(program, args, options).toString();
}
