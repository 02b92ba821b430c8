import { useRoute } from "../ui/links/route-store.ts";

/** The prerendered `head` stays as it is while the script moves between pages, so its links must not mislead. */
export function guardHeadLinks(): void {
  // A relative link would be read again from the new page's folder.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[href]:not([rel=stylesheet])"))
    link.setAttribute("href", link.href);

  // Phones share the canonical link in place of the address, so it goes once it would drop the page or its seeds.
  const opened = location.origin + location.pathname;
  function dropStaleLinks(): void {
    const hasParams = Object.keys(useRoute.getState().params).length > 0;
    if (!hasParams && !location.hash && location.origin + location.pathname === opened) return;
    for (const link of document.querySelectorAll('link[rel=canonical], meta[property="og:url"]'))
      link.remove();
  }
  dropStaleLinks();
  useRoute.subscribe(dropStaleLinks);
}
