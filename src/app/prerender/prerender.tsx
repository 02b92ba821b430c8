/** Run by the build, in Node: the files that put every page of the route table on a static host. */

import { renderToStaticMarkup, renderToString } from "react-dom/server";
import { FORMATS, formatFor } from "../../i18n/format.ts";
import { marksOf } from "../../i18n/region.ts";
import { PLACES, type Place, rootFrom } from "../../input/address.ts";
import { DEFERRED } from "../../ui/pages/deferred.tsx";
import { titleOfTab } from "../../ui/pages/page.tsx";
import { App } from "../app.tsx";
import { drawFirstAs } from "../first-pass.ts";
import { MANIFEST_FILES } from "../manifest.ts";
import { ROOT_MARK, SHELL_FILE } from "../service-worker/empty-page.ts";
import { forCrawlers } from "./crawlers.ts";
import { Head } from "./head.tsx";
import { listMarks, STAND_INS } from "./marks.ts";

for (const language of ["es", "en"] as const)
  Object.assign(FORMATS[language], formatFor(language, {}, STAND_INS));

// Vite can import no more once this module has loaded.
await Promise.all(DEFERRED.map((load) => load()));

/** `template` is the built `index.html`, whose own links are relative to the root. */
function withBody(template: string, root: string, body: string, marks: readonly number[] = []): string {
  const listed = marks.length > 0 ? ` data-marks="${marks.join(" ")}"` : "";
  return (
    template
      .replace("</head>", '<link rel="apple-touch-icon" href="./icon-maskable.png"></head>')
      .replaceAll('="./', `="${root}`)
      // The text is there already, so the script must not compete with the style that it waits for.
      .replaceAll(/<script |<link (?=rel="modulepreload")/g, '$&fetchpriority="low" ')
      .replace('<div id="root">', () => `<div id="root" data-root="${root}"${listed}>${body}`)
  );
}

function headingOf(body: string): string {
  const [, markup = ""] = /<h1[^>]*>([^<]+)/.exec(body) ?? [];
  return markup.replaceAll("&#x27;", "'").replaceAll("&amp;", "&");
}

function pageAt(path: string, place: Place, template: string, site: string | undefined): string {
  drawFirstAs(place, rootFrom(path));
  const { markup: body, places } = listMarks(renderToString(<App />), marksOf(place.language));
  if (body.includes("<!--$!-->")) throw new Error(`A part of /${path} threw, or never came`);
  if (body.includes(' style="'))
    throw new Error(`/${path} has a style attribute, which the policy would drop`);
  const head = renderToStaticMarkup(<Head {...{ path, place, site }} title={titleOfTab(headingOf(body))} />);
  return withBody(template, rootFrom(path), body, places)
    .replace(/<html lang="\w+"/, `<html lang="${place.language}"`)
    .replace(MANIFEST_FILES.es, MANIFEST_FILES[place.language])
    .replace(/<title>.*?<\/title>/, () => head.replaceAll("hrefLang", "hreflang"));
}

/** Each file's text, by its name. */
export function prerender(template: string, site: string | undefined): Record<string, string> {
  const pages = [...PLACES].map(([path, place]) => [
    `${path}index.html`,
    pageAt(path, place, template, site),
  ]);
  return {
    ...Object.fromEntries(pages),
    ...forCrawlers(site),
    [SHELL_FILE]: withBody(template, ROOT_MARK, ""),
  };
}
