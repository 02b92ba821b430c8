import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { SHELL_FILE } from "../app/service-worker/shell.ts";
import { descriptions } from "../i18n/messages/descriptions.ts";

/** The manifest and the service worker. `app/updates.ts` registers it. */
export function installable(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src/app/service-worker",
    filename: "sw.ts",
    injectRegister: false,
    injectManifest: { globPatterns: ["assets/*", SHELL_FILE], rollupFormat: "iife" },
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
