/** What search engines and link previews read of a page. */

import type { ReactNode } from "react";
import { findGame } from "../../engine/games/registry.ts";
import { OWN_TABLE } from "../../engine/simulator/plan.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { wordsOfGame } from "../../i18n/games/all-game-words.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { descriptions } from "../../i18n/messages/description-words.ts";
import { addressOf, type Place, rootFrom } from "../../input/address.ts";
import type { PageId } from "../../input/route.ts";

const LOCALES: Record<Language, string> = { es: "es_ES", en: "en_GB" };

function describe({ route, language }: Place): string {
  const words = descriptions[language];
  const game = findGame(route.game ?? "");
  if (route.game === OWN_TABLE) return words.tableSimulator;
  if (!game) return words.pages[route.page as PageId];
  const { name } = GAME_NAMES[game.id];
  if (route.page === "historial") return words.replay(name);
  if (route.page === "simulador") return words.simulator(name);
  return wordsOfGame(game.id)[language].own?.description ?? words.verifier(name, game.round !== undefined);
}

interface HeadProps {
  path: string;
  place: Place;
  title: string;
  /** The site's public address, if the build was given it. */
  site: string | undefined;
}

export function Head({ path, place, title, site }: HeadProps): ReactNode {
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
    </>
  );
}
