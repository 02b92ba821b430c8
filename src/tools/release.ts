import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";

/**
 * The package's version, and a digest of the source, so that two builds with different rules never share a
 * name. A commit's hash would not do: a package is built without its git history.
 */
export function nameOfRelease(): string {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|css)$/.test(file) && !/\.(test|fixtures)\.ts$/.test(file))
    .sort();
  const digest = createHash("sha256");
  for (const file of ["package.json", "index.html", ...sources.map((name) => `src/${name}`)])
    digest.update(readFileSync(file));
  return `${version} (${digest.digest("hex").slice(0, 7)})`;
}
