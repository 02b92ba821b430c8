import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot } from "react-dom/client";
import { placeAt } from "../input/address.ts";
import { currentPath, followAddress, useRoute } from "../ui/links/route-store.ts";
import { useSiteRoot } from "../ui/links/site-root.ts";
import { watchEarlyInput } from "../ui/pages/early-input.ts";
import { forgetInThisTab, hearOtherTabs } from "../ui/pages/other-tabs.ts";
import { App } from "./app.tsx";
import { drawFirstAs } from "./first-pass.ts";
import { guardHeadLinks } from "./head-links.ts";
import { prefetch } from "./prefetch.ts";
import { rememberSections } from "./sections.ts";
import "./styles.css";
import { installSite } from "./updates.ts";

const container = document.getElementById("root") as HTMLElement;
const relativeRoot = container.dataset.root;
const root = relativeRoot ? new URL(relativeRoot, location.href).href : undefined;

useSiteRoot.setState({ root });
// Before the address is followed, which may change it. The service worker's page is empty.
const place = container.hasChildNodes() ? placeAt(currentPath()) : undefined;
rememberSections();
followAddress();
hearOtherTabs("forget", forgetInThisTab);
guardHeadLinks();
watchEarlyInput();
document.getElementById("not-started")?.remove();

const app = (
  <StrictMode>
    <App />
  </StrictMode>
);
// A `#/…` link may name another page than the prerendered one.
const { page, game } = useRoute.getState();
if (relativeRoot && place?.route.page === page && place.route.game === game) {
  drawFirstAs(place, relativeRoot);
  hydrateRoot(container, app);
} else {
  // At once, so that nobody starts typing into a form that is about to go.
  flushSync(() => createRoot(container).render(app));
}

const loaded = prefetch();
if (root) installSite(root, loaded);
