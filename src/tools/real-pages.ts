import { type Plugin, runnerImport } from "vite";
import { NOT_FOUND_FILE, notFoundPage } from "./not-found-page.ts";

interface Prerenderer {
  prerender(template: string, site: string | undefined): Record<string, string>;
}

/** The site's public address, as a folder. */
export function readPublicAddress(setting: string | undefined): string | undefined {
  if (!setting?.trim()) return undefined;
  const url = URL.canParse(setting) ? new URL(setting) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash)
    throw new Error(`COTEJO_URL must be an address such as https://example.org/cotejo/, not "${setting}"`);
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

/** Turns the built `index.html` into every page of the site. It must follow whatever else edits that file. */
export function realPages(site: string | undefined): Plugin {
  let define: Record<string, string> | undefined;
  return {
    name: "cotejo:real-pages",
    enforce: "post",
    configResolved(config) {
      define = config.define;
    },
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const home = bundle["index.html"];
        if (home?.type !== "asset") return this.error("The build has no index.html");
        const { module } = await runnerImport<Prerenderer>("./src/app/prerender/prerender.tsx", { define });
        const files = {
          ...module.prerender(String(home.source), site),
          [NOT_FOUND_FILE]: notFoundPage(site),
        };
        for (const [fileName, source] of Object.entries(files)) {
          if (fileName === home.fileName) home.source = source;
          else this.emitFile({ type: "asset", fileName, source });
        }
      },
    },
  };
}
