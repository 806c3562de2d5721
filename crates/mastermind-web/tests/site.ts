// A web host on the loopback address, whose files a test can replace.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative } from "node:path";
import { SITE } from "./paths.ts";

const FOLDER = "/games/master%20mind/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class Site {
  /** Contents by path. */
  files = new Map<string, Buffer>();

  private server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const name = path === FOLDER ? "index.html" : path.replace(FOLDER, "");
    const file = this.files.get(name);
    response.writeHead(file ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      // As many hosts do, and the hardest case for an update.
      "cache-control": "max-age=600",
    });
    response.end(file);
  });

  url = "";

  static async open(): Promise<Site> {
    const site = new Site();
    for (const entry of readdirSync(SITE, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) site.files.set(relative(SITE, path), readFileSync(path));
    }
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${(site.server.address() as AddressInfo).port}${FOLDER}`;
    return site;
  }

  /** The name of the folder that holds the code. */
  get build(): string {
    return (
      this.files
        .get("index.html")
        ?.toString()
        .match(/build-\w+/)?.[0] ?? ""
    );
  }

  /** Replaces the site with a build of another name, as a new release does. */
  publish(build: string): void {
    const old = this.build;
    const renamed = [...this.files].map(([name, file]): [string, Buffer] => [
      name.replace(old, build),
      file.includes(old) ? Buffer.from(file.toString().replaceAll(old, build)) : file,
    ]);
    this.files = new Map(renamed);
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
