import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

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
