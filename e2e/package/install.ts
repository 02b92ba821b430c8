/** Installs the last commit as a user would, in empty folders outside the checkout. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

// Vitest sets NODE_ENV to "test", which would put React's development build in the site.
const { NODE_ENV: _, ...env } = process.env;

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

export function setup({ provide }) {
  const root = mkdtempSync(join(tmpdir(), "cotejo-"));
  const clone = join(root, "clone");
  run(root, "git", "clone", "--quiet", resolve("."), clone);
  run(clone, "npm", "run", "setup");
  run(clone, "npm", "pack", "--pack-destination", root);
  const tarball = readdirSync(root).find((file) => file.endsWith(".tgz"));
  for (const [source, ...spec] of [
    ["tarball", join(root, tarball)],
    ["git", "--allow-git=root", `git+${pathToFileURL(resolve("."))}`],
  ]) {
    const folder = join(root, source);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{"type":"module"}');
    run(folder, "npm", "install", ...spec);
    provide(source, folder);
  }
  return () => rmSync(root, { recursive: true });
}
