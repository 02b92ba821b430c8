/** Keeps one release's files, and opens every page with them. It fetches nothing else, and stores nothing of the player's. */
import { clientsClaim } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { placeAt, rootFrom } from "../../input/address.ts";
import { ROOT_MARK, SHELL_FILE } from "./empty-page.ts";

declare const self: ServiceWorkerGlobalScope;

const pathOf = (url: URL): string => url.pathname.slice(new URL(self.registration.scope).pathname.length);

registerRoute(
  ({ request, url }) => request.mode === "navigate" && placeAt(pathOf(url)) !== undefined,
  async ({ request, url }) => {
    const shell = await matchPrecache(SHELL_FILE);
    if (!shell) return fetch(request);
    const html = (await shell.text()).replaceAll(ROOT_MARK, rootFrom(pathOf(url)));
    return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  },
);
precacheAndRoute(self.__WB_MANIFEST);
clientsClaim();

// A new release waits until a page asks for it, or the last one closes.
self.addEventListener("message", () => self.skipWaiting());
