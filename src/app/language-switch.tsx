import type { ReactNode } from "react";
import { chooseLanguage, useLanguageState, useWords } from "../i18n/language.ts";
import { ENGLISH_OFFER, shellWords } from "../i18n/messages/shell-words.ts";
import { READER, speaks } from "../i18n/region.ts";
import { useIsLive } from "../i18n/use-is-live.ts";
import { inLanguage } from "../input/route.ts";
import { takeClick } from "../ui/links/link.tsx";
import { hrefOf, openRoute, useRoute } from "../ui/links/route-store.ts";
import { useSiteRoot } from "../ui/links/site-root.ts";

/** This page in the other language. To a browser that is not in Spanish it says so in a whole line, where there is room. */
export function LanguageSwitch(): ReactNode {
  const words = useWords(shellWords);
  const { language, setBy } = useLanguageState();
  const { root } = useSiteRoot();
  const route = useRoute();
  const isOffer = useIsLive() && setBy === "default" && !speaks(READER, "es");
  const other = language === "es" ? "en" : "es";
  const there = inLanguage(route, other);
  // Opened in a new tab, a Spanish address alone would give way to a remembered English.
  const isRemembered = setBy === "memory" || setBy === "player";
  const named =
    isRemembered && other === "es" ? { ...route, params: { ...route.params, lang: other } } : there;
  return (
    <a
      href={hrefOf(named, other, root)}
      lang={other}
      hrefLang={other}
      className="link flex min-h-11 shrink-0 items-center px-1 text-sm max-[20rem]:ml-auto sm:ml-auto sm:px-2"
      key={String(isOffer)}
      onClick={(event) => {
        if (!takeClick(event)) return;
        chooseLanguage(other);
        openRoute(there, { quiet: true, replace: true });
      }}
    >
      <span>
        {isOffer && <span className="max-lg:sr-only">{ENGLISH_OFFER} </span>}
        {words.otherLanguage}
      </span>
    </a>
  );
}
