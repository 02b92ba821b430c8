/** What a host shows for a mistyped address. It may be served at any depth, so it names no file of the site's. */
import { shellWords } from "../i18n/messages/shell-words.ts";
import { withPolicy } from "./security-policy.ts";

export const NOT_FOUND_FILE = "404.html";

const STYLE = `body{max-width:34rem;margin:12vh auto;padding:0 1rem;font:1rem/1.5 system-ui,sans-serif}
section{margin-top:2rem}h1,h2{margin:0;font-size:1.5rem}p{margin:.25rem 0}a{display:inline-block;padding:.65rem 0;font-weight:600}`;

/** The site may be in any folder, so this looks for its icon in each one above, nearest first. */
const FIND_HOME = `(function look(folder) {
  const icon = new Image();
  icon.onload = () => document.querySelectorAll("a").forEach((link) => (link.href = folder + link.dataset.path));
  icon.onerror = () => folder.pathname !== "/" && look(new URL("..", folder));
  icon.src = folder + "icon-192.png";
})(new URL(".", location));`;

/** `site` is the public address, if the build was given it. */
export function notFoundPage(site: string | undefined): string {
  const home = site ? new URL(site).pathname.replaceAll("&", "&amp;") : "/";
  function section(language: "es" | "en", heading: string, path: string): string {
    const { notFound, notFoundHelp, goHome } = shellWords[language];
    const link = `<a href="${home}${path}" data-path="${path}">${goHome}</a>`;
    return `<section lang="${language}"><${heading}>${notFound}</${heading}><p>${notFoundHelp}</p>${link}</section>`;
  }
  const html = `<!doctype html>
<html lang="es">
  <head>
    <meta charset="UTF-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="referrer" content="no-referrer" />
    <meta name="robots" content="noindex" />
    <meta name="color-scheme" content="light dark" />
    <title>${shellWords.es.notFound} · Cotejo</title>
    <style>${STYLE}</style>
  </head>
  <body>
    <main>${section("es", "h1", "")}${section("en", "h2", "en/")}</main>
    <script>${FIND_HOME}</script>
  </body>
</html>
`;
  return withPolicy(html, false);
}
