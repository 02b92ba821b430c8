/** Installs the last commit as a user would, in empty folders outside the checkout. */

import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

// Vitest sets NODE_ENV to "test", which would put React's development build in the site.
const { NODE_ENV: _, ...env } = process.env;

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const start = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

/** It borrows this checkout's tools. The install from git fetches its own, and so tests that they can be fetched. */
async function pack(root) {
  const clone = join(root, "clone");
  await start(root, "git", "clone", "--quiet", resolve("."), clone);
  symlinkSync(resolve("node_modules"), join(clone, "node_modules"));
  await start(clone, "npm", "pack", "--pack-destination", root);
  return join(
    root,
    readdirSync(root).find((file) => file.endsWith(".tgz")),
  );
}

export async function setup({ provide }) {
  const root = mkdtempSync(join(tmpdir(), "cotejo-"));
  async function install(source, ...spec) {
    const folder = join(root, source);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{"type":"module"}');
    await start(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...spec);
    provide(source, folder);
  }
  await Promise.all([
    pack(root).then((tarball) => install("tarball", tarball)),
    install("git", "--allow-git=root", `git+${pathToFileURL(resolve("."))}`),
  ]);
  return () => rmSync(root, { recursive: true });
}
