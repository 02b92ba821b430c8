import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, runnerImport } from "vite";

interface Prerenderer {
  prerender(template: string, site: string | undefined): Record<string, string>;
}

/** The site's public address, as a folder. */
export function readSiteAddress(setting: string | undefined): string | undefined {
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
        const { module } = await runnerImport<Prerenderer>("./src/app/prerender.tsx", { define });
        for (const [fileName, source] of Object.entries(module.prerender(String(home.source), site))) {
          if (fileName === home.fileName) home.source = source;
          else this.emitFile({ type: "asset", fileName, source });
        }
      },
    },
  };
}

/** Has `npm start` send `/auditoria` on to `/auditoria/`, as static hosts do. */
export function folderRedirects(): Plugin {
  return {
    name: "cotejo:folder-redirects",
    configurePreviewServer({ middlewares, config: { base, build } }) {
      middlewares.use(({ url = "" }, response, next) => {
        const [, path, query] = /^([\w/-]*\w)(\?.*)?$/.exec(url) ?? [];
        if (!path || !existsSync(join(build.outDir, path.slice(base.length), "index.html"))) return next();
        response.writeHead(302, { Location: `${base}${path.slice(base.length)}/${query ?? ""}` }).end();
      });
    },
  };
}
