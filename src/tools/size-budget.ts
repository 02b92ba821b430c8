import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Fails the build if the script and style that index.html loads, gzipped, exceed `budget` bytes. */
export function sizeBudget(budget: number): Plugin {
  return {
    name: "cotejo:size-budget",
    writeBundle(_options, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") return this.error("The build has no index.html");
      const bytes = Object.values(bundle)
        .filter(({ fileName }) => /\.(js|css)$/.test(fileName) && String(page.source).includes(fileName))
        .reduce((total, file) => total + gzipSync(file.type === "chunk" ? file.code : file.source).length, 0);
      const report = `First load: ${bytes} bytes gzipped, of a budget of ${budget}`;
      if (bytes > budget) this.error(report);
      this.info(report);
    },
  };
}
