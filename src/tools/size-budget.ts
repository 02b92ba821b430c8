import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** The two addresses of a Dice result. */
const PAGES = ["index.html", "verificar/dice/index.html"];

/** Fails the build if either page, with the script and style that it names, exceeds `budget` bytes gzipped. */
export function sizeBudget(budget: number): Plugin {
  return {
    name: "cotejo:size-budget",
    writeBundle(_options, bundle) {
      function weigh(page: string): number {
        const html = readBuilt(page);
        const named = Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file) && html.includes(file));
        return [page, ...named].reduce((total, file) => total + gzipSync(readBuilt(file)).length, 0);
      }
      function readBuilt(name: string): string {
        const file = bundle[name];
        if (!file) throw new Error(`The build has no ${name}`);
        return file.type === "chunk" ? file.code : String(file.source);
      }

      const bytes = Math.max(...PAGES.map(weigh));
      const report = `First load: ${bytes} bytes gzipped, of a budget of ${budget}`;
      if (bytes > budget) this.error(report);
      console.info(report);
    },
  };
}
