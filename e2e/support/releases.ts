import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { preview } from "vite";
import { test as siteTest } from "./site.ts";

export const NEXT = { version: "99.0.0", address: "https://example.org/cotejo/" };

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "cotejo-release-"));

/** Builds this source again in `folder`, as a later version with a public address, and gives its `dist`. */
export function buildNextRelease(folder) {
  for (const name of ["src", "public", "index.html", "vite.config.ts", "tailwind.config.js", "tsconfig.json"])
    cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, version: NEXT.version }));
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build"], {
    cwd: folder,
    env: { ...process.env, COTEJO_URL: NEXT.address },
    stdio: "pipe",
  });
  return join(folder, "dist");
}

/** A static host with today's build. `publish` replaces all its files, and `requests` lists what it was asked. */
async function startHost() {
  const outDir = scratchFolder();
  function publish(dist) {
    rmSync(outDir, { recursive: true });
    cpSync(dist, outDir, { recursive: true });
  }
  publish("dist");
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/cotejo/",
    build: { outDir },
    preview: { port: 0, host: "127.0.0.1" },
  });
  const requests = [];
  server.httpServer.prependListener("request", ({ method, url, headers }) =>
    requests.push({ method, url, headers }),
  );
  async function close() {
    await server.close();
    rmSync(outDir, { recursive: true, force: true });
  }
  return { address: server.resolvedUrls.local[0], folder: outDir, publish, requests, close };
}

export const untilInstalled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** For tests of the service worker, each with a host of its own. */
export const test = siteTest.extend({
  serviceWorkers: "allow",
  prefetch: true,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    const host = await startHost();
    await use(host);
    await host.close();
  },
});
