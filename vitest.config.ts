import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { compileKernel } from "./src/tools/compile-kernel.ts";

compileKernel();

export default defineConfig({
  test: {
    // Generous, so that a slow machine never fails a test: speed is the benchmark's business.
    testTimeout: 120_000,
    // No test changes what a module holds, so one process can run many files.
    isolate: false,
    maxWorkers: availableParallelism(),
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["src/**/*.test.ts"], setupFiles: "e2e/support/seed-properties.ts" },
      },
      { extends: true, test: { name: "conformance", include: ["e2e/conformance/*.test.ts"] } },
      { extends: true, test: { name: "engines", include: ["e2e/engines/*.test.ts"], hookTimeout: 120_000 } },
      {
        extends: true,
        test: {
          name: "package",
          include: ["e2e/package/*.test.ts"],
          globalSetup: "e2e/package/install.ts",
        },
      },
    ],
  },
});
