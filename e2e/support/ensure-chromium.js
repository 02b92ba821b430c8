import { spawnSync } from "node:child_process";
import { findChromium } from "./chromium.js";

if (!findChromium()) spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit" });

if (!findChromium()) {
  console.error(
    "No Chromium found: install it (`apt-get install chromium`) or set COTEJO_CHROMIUM to its path.",
  );
  process.exit(1);
}
