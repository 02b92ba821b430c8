import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";
import { MANIFEST_FILES } from "../app/manifest.ts";
import { SHELL_FILE } from "../app/service-worker/empty-page.ts";
import type { Language } from "../i18n/bilingual.ts";
import { descriptions } from "../i18n/messages/description-words.ts";
import { addressOf } from "../input/address.ts";
import { linkTo } from "../input/route.ts";

/**
 * With its hash, a file that the host answers wrongly fails the whole install, and the old release stays. With a
 * revision, it is fetched past the browser's cache, and no copy of it that was stored unchecked is used again.
 */
function withIntegrity<Entry extends { url: string }>(entry: Entry): Entry {
  const hash = createHash("sha256")
    .update(readFileSync(`dist/${entry.url}`))
    .digest();
  return { ...entry, revision: hash.toString("hex", 0, 8), integrity: `sha256-${hash.toString("base64")}` };
}

function manifestIn(language: Language): Partial<ManifestOptions> {
  return {
    name: "Cotejo",
    short_name: "Cotejo",
    description: descriptions[language].pages.verificar,
    lang: language,
    start_url: `./${addressOf(linkTo("verificar"), language)}`,
    scope: "./",
    display: "standalone",
    theme_color: "#2f56c6",
    background_color: "#f5f6f8",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}

/** The manifests and the service worker. `app/updates.ts` registers it. */
export function installable(): Plugin[] {
  const english: Plugin = {
    name: "cotejo:english-manifest",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: MANIFEST_FILES.en, source: JSON.stringify(manifestIn("en")) });
    },
  };
  const worker = VitePWA({
    strategies: "injectManifest",
    srcDir: "src/app/service-worker",
    filename: "sw.ts",
    injectRegister: false,
    injectManifest: {
      globPatterns: ["assets/*", SHELL_FILE, MANIFEST_FILES.en],
      rollupFormat: "iife",
      manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
    },
    manifest: manifestIn("es"),
  });
  return [...worker, english];
}
