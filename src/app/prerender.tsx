/** Run by the build, in Node: the files that put every page of the route table on a static host. */
import type { ReactNode } from "react";
import { renderToStaticMarkup, renderToString } from "react-dom/server";
import { findGame } from "../engine/games/registry.ts";
import type { Language } from "../i18n/bilingual.ts";
import { descriptions } from "../i18n/messages/descriptions.ts";
import { GAME_NAMES } from "../i18n/messages/game-names.ts";
import { addressOf, PLACES, type Place, rootFrom } from "../input/address.ts";
import type { PageId } from "../input/fragment.ts";
import { fetchDeferred } from "../ui/pages/deferred.tsx";
import { titleOfTab } from "../ui/pages/page.tsx";
import { App } from "./app.tsx";
import { drawFirstAs } from "./first-pass.ts";
import { ROOT_MARK, SHELL_FILE } from "./service-worker/shell.ts";

// Vite can import no more once this module has loaded.
await fetchDeferred();

const LOCALES: Record<Language, string> = { es: "es_ES", en: "en_GB" };

function describe({ route, language }: Place): string {
  const words = descriptions[language];
  const game = findGame(route.game ?? "");
  if (!game) return words.pages[route.page as PageId];
  const { name } = GAME_NAMES[game.id];
  if (route.page === "historial") return words.replay(name);
  return game.id === "locks" ? words.locksVerifier : words.verifier(name, game.round !== undefined);
}

interface HeadProps {
  path: string;
  place: Place;
  title: string;
  /** The site's public address, if the build was given it. */
  site: string | undefined;
}

function Head({ path, place, title, site }: HeadProps): ReactNode {
  const root = site ?? rootFrom(path);
  const description = describe(place);
  const addressIn = (language: Language): string => root + addressOf(place.route, language);
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      {!place.indexed && <meta name="robots" content="noindex" />}
      {site && <link rel="canonical" href={site + path} />}
      <link rel="alternate" hrefLang="es" href={addressIn("es")} />
      <link rel="alternate" hrefLang="en" href={addressIn("en")} />
      <link rel="alternate" hrefLang="x-default" href={addressIn("es")} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Cotejo" />
      <meta property="og:locale" content={LOCALES[place.language]} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:image" content={`${root}icon.png`} />
      {site && <meta property="og:url" content={site + path} />}
      <meta name="twitter:card" content="summary" />
      <link rel="apple-touch-icon" href={`${rootFrom(path)}icon-maskable.png`} />
    </>
  );
}

/** `template` is the built `index.html`, whose own links are relative to the root. */
function withBody(template: string, root: string, body: string): string {
  return (
    template
      .replaceAll('="./', `="${root}`)
      // The text is there already, so the script must not compete with the style that it waits for.
      .replaceAll(/<script |<link (?=rel="modulepreload")/g, '$&fetchpriority="low" ')
      .replace('<div id="root">', () => `<div id="root" data-root="${root}">${body}`)
  );
}

function pageAt(path: string, place: Place, template: string, site: string | undefined): string {
  drawFirstAs(place, rootFrom(path));
  const body = renderToString(<App />);
  const heading = /<h1[^>]*>([^<&]+)<\/h1>/.exec(body)?.[1];
  // React marks so a part that failed or never came, and the security policy would drop a style.
  if (!heading || /<!--\$!-->| style="/.test(body)) throw new Error(`/${path} cannot be prerendered`);
  const head = renderToStaticMarkup(<Head {...{ path, place, site }} title={titleOfTab(heading)} />);
  return withBody(template, rootFrom(path), body)
    .replace(/<html lang="\w+"/, `<html lang="${place.language}"`)
    .replace(/<title>.*?<\/title>/, () => head.replaceAll("hrefLang", "hreflang"));
}

function forCrawlers(site: string | undefined): Record<string, string> {
  const robots = "User-agent: *\nAllow: /\n";
  if (!site) return { "robots.txt": robots };
  const urls = [...PLACES]
    .filter(([, { indexed }]) => indexed)
    .map(([path]) => `<url><loc>${site.replaceAll("&", "&amp;")}${path}</loc></url>\n`);
  const sitemap = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join("")}</urlset>\n`;
  return { "robots.txt": `${robots}Sitemap: ${site}sitemap.xml\n`, "sitemap.xml": sitemap };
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
