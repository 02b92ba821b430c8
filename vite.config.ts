import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { compileKernel } from "./src/tools/compile-kernel.ts";
import { earlyMarks } from "./src/tools/early-marks.ts";
import { installable } from "./src/tools/installable.ts";
import { readPublicAddress, realPages } from "./src/tools/real-pages.ts";
import { nameOfRelease } from "./src/tools/release.ts";
import { securityPolicy } from "./src/tools/security-policy.ts";
import { sizeBudget } from "./src/tools/size-budget.ts";
import { staticHost } from "./src/tools/static-host.ts";

const FIRST_LOAD_BUDGET = 160_000;
const OFFLINE_FOLDER = "node_modules/.cache/cotejo-offline";

compileKernel();

/** The single file is built first (`--mode offline`), so that the site can ship it beside its hash. */
export default defineConfig(({ command, mode }): UserConfig => {
  const plugins = [react(), tailwindcss()];
  if (command === "serve") return { appType: "mpa", plugins: [plugins, staticHost()] };

  const define = { "import.meta.env.RELEASE": JSON.stringify(nameOfRelease()) };
  if (mode === "offline") {
    return {
      define,
      plugins: [plugins, viteSingleFile(), securityPolicy(true)],
      build: { outDir: OFFLINE_FOLDER, modulePreload: false },
      logLevel: "warn",
    };
  }

  const offlineCopy = readFileSync(`${OFFLINE_FOLDER}/index.html`);
  return {
    base: "./",
    define: {
      ...define,
      "import.meta.env.OFFLINE_SHA256": JSON.stringify(
        createHash("sha256").update(offlineCopy).digest("hex"),
      ),
    },
    build: {
      // The polyfill would use fetch, which the policy forbids.
      modulePreload: { polyfill: false },
      // The audit's chunk holds its worker. The budget below guards the size that matters.
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    logLevel: "warn",
    plugins: [
      plugins,
      earlyMarks(),
      installable(),
      securityPolicy(false),
      realPages(readPublicAddress(process.env.COTEJO_URL)),
      sizeBudget(FIRST_LOAD_BUDGET),
      {
        name: "cotejo:offline-copy",
        generateBundle() {
          this.emitFile({ type: "asset", fileName: "cotejo.html", source: offlineCopy });
        },
      },
    ],
  };
});
