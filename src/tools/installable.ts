import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { SHELL_FILE } from "../app/service-worker/empty-page.ts";
import { descriptions } from "../i18n/messages/description-words.ts";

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

/** The manifest and the service worker. `app/updates.ts` registers it. */
export function installable(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src/app/service-worker",
    filename: "sw.ts",
    injectRegister: false,
    injectManifest: {
      globPatterns: ["assets/*", SHELL_FILE],
      rollupFormat: "iife",
      manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
    },
    manifest: {
      name: "Cotejo",
      short_name: "Cotejo",
      description: descriptions.es.pages.verificar,
      lang: "es",
      start_url: "./",
      scope: "./",
      display: "standalone",
      theme_color: "#2f56c6",
      background_color: "#f5f6f8",
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon.png", sizes: "512x512", type: "image/png" },
        { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
  });
}
