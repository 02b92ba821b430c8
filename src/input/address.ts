/** The site's real addresses, relative to its root. A page is a folder, and its parameters are in the fragment. */
import type { Language } from "../i18n/bilingual.ts";
import { NAMED_GAMES } from "../i18n/games/game-names.ts";
import { fragmentOf, parseParams, parseRoute, queryOf } from "./fragment.ts";
import { linkTo, PAGE_IDS, type PageId, type Route } from "./route.ts";

/** A prerendered page. */
export interface Place {
  readonly route: Route;
  readonly language: Language;
  /** Whether it is for search engines. The others repeat one that is. */
  readonly indexed: boolean;
}

const HOME = linkTo("verificar");
const FOLDERS: Record<Language, string> = { es: "", en: "en/" };

const ROUTES: readonly (readonly [path: string, route: Route, indexed: boolean])[] = [
  ["", HOME, true],
  ...PAGE_IDS.map(
    (page) => [`${page}/`, linkTo(page), page !== "verificar" && page !== "historial"] as const,
  ),
  ...NAMED_GAMES.flatMap((game) => [
    [`verificar/${game}/`, linkTo("verificar", game), true] as const,
    [`historial/${game}/`, linkTo("historial", game), game === "dice"] as const,
    [`simulador/${game}/`, linkTo("simulador", game), true] as const,
  ]),
  ["simulador/slot/", linkTo("simulador", "slot"), false],
  ["simulador/table/", linkTo("simulador", "table"), true],
];

/** The route table, by path. Links, the prerendered pages, the sitemap and the service worker all read it. */
export const PLACES: ReadonlyMap<string, Place> = new Map(
  (["es", "en"] as const).flatMap((language) =>
    ROUTES.map(([path, route, indexed]) => [FOLDERS[language] + path, { route, language, indexed }] as const),
  ),
);

/** As a host would answer: a folder needs no `index.html` and no last slash. */
export function placeAt(path: string): Place | undefined {
  return PLACES.get(path.replace(/(^|\/)index\.html$/, "$1").replace(/[^/]$/, "$&/"));
}

/** The way up from a page's folder to the root. */
export function rootFrom(path: string): string {
  return "../".repeat(path.split("/").length - 1) || "./";
}

/** A route that has no page, such as an unknown game's, goes in the fragment of the home page. */
export function addressOf(route: Route, language: Language): string {
  const { page, game, params } = route;
  const folder = game ? `${page}/${game}/` : page === HOME.page ? "" : `${page}/`;
  const path = FOLDERS[language] + folder;
  if (!PLACES.has(path)) return FOLDERS[language] + fragmentOf(route);
  const query = queryOf(params);
  return query ? `${path}#${query}` : path;
}

/** Whether a fragment is a whole route, such as `#/auditoria`, which stands on any page. */
export function namesRoute(fragment: string): boolean {
  return (
    fragment.startsWith("#/") ||
    (fragment.length > 1 && PAGE_IDS.includes(parseRoute(fragment).page as PageId))
  );
}

export function routeAt(path: string, fragment: string): Route {
  if (namesRoute(fragment)) return parseRoute(fragment);
  return { ...(placeAt(path)?.route ?? HOME), params: parseParams(fragment.slice(1)) };
}
