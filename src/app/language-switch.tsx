import type { ReactNode } from "react";
import { chooseLanguage, useLanguageState, useWords } from "../i18n/language.ts";
import { ENGLISH_OFFER, shellWords } from "../i18n/messages/shell-words.ts";
import { takeClick } from "../ui/links/link.tsx";
import { hrefOf, openRoute, useRoute } from "../ui/links/route-store.ts";
import { useSiteRoot } from "../ui/links/site-root.ts";
import { useIsLive } from "../ui/pages/use-is-live.ts";

/** This page in the other language. To a browser that is not in Spanish, it says so in a whole line. */
export function LanguageSwitch(): ReactNode {
  const words = useWords(shellWords);
  const { language, setBy } = useLanguageState();
  const { root } = useSiteRoot();
  const route = useRoute();
  const isOffer = useIsLive() && setBy === "default" && !/^es\b/i.test(navigator.language);
  const other = language === "es" ? "en" : "es";
  const there = { ...route, params: { ...route.params, lang: route.params.lang && other } };
  // Opened in a new tab, a Spanish address alone would give way to a remembered English.
  const isRemembered = setBy === "memory" || setBy === "player";
  const named =
    isRemembered && other === "es" ? { ...route, params: { ...route.params, lang: other } } : there;
  return (
    <a
      href={hrefOf(named, other, root)}
      lang={other}
      hrefLang={other}
      // Out of the flow, so that the longer text moves nothing.
      className="link absolute top-1.5 right-2 flex min-h-11 items-center px-1 text-sm sm:right-5"
      key={String(isOffer)}
      onClick={(event) => {
        if (!takeClick(event)) return;
        chooseLanguage(other);
        openRoute(there, { quiet: true, replace: true });
      }}
    >
      {isOffer ? <strong>{ENGLISH_OFFER}</strong> : words.otherLanguage}
    </a>
  );
}
