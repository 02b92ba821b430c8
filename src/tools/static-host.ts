import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { NOT_FOUND_FILE } from "./not-found-page.ts";

/** Has `npm start` answer as static hosts do: it sends `/auditoria` on to `/auditoria/`, and shows the page for a wrong address. */
export function staticHost(): Plugin {
  return {
    name: "cotejo:static-host",
    configurePreviewServer({ middlewares, config: { base, build } }) {
      middlewares.use(({ url = "" }, response, next) => {
        const [, path, query] = /^([\w/-]*\w)(\?.*)?$/.exec(url) ?? [];
        if (!path || !existsSync(join(build.outDir, path.slice(base.length), "index.html"))) return next();
        response.writeHead(302, { Location: `${base}${path.slice(base.length)}/${query ?? ""}` }).end();
      });
      // This one runs once Vite has served what files it can, and has turned a folder into its `index.html`.
      return () =>
        middlewares.use(({ url = "" }, response, next) => {
          if (existsSync(join(build.outDir, url.replace(/\?.*/, ""))) && /\.html(\?|$)/.test(url))
            return next();
          response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" });
          response.end(readFileSync(join(build.outDir, NOT_FOUND_FILE)));
        });
    },
  };
}
