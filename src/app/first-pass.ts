import { useLanguageState } from "../i18n/language.ts";
import type { Place } from "../input/address.ts";
import { useRoute } from "../ui/links/route-store.ts";
import { useSiteRoot } from "../ui/links/site-root.ts";

/**
 * React draws a store's initial state when it prerenders and when it hydrates, and only then its current one.
 * So the build and the browser both set the initial states to the page in the HTML.
 */
export function drawFirstAs({ route, language }: Place, root: string): void {
  Object.assign(useRoute.getInitialState(), route);
  Object.assign(useLanguageState.getInitialState(), { language });
  Object.assign(useSiteRoot.getInitialState(), { root });
}
