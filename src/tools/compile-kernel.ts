/** Compiles the AssemblyScript kernel into a module of the engine. Git ignores that file, so no binary is committed. */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";

const SOURCE = "src/engine/fairness/kernel/assembly";
const TARGET = "src/engine/fairness/kernel/compiled.ts";
const BINARY = "node_modules/.cache/cotejo-kernel.wasm";
const ASC = `node_modules/assemblyscript/bin/asc.js ${SOURCE}/index.ts -O3 --enable simd --runtime stub -o ${BINARY}`;

function isFresh(): boolean {
  const inputs = ["package-lock.json", ...readdirSync(SOURCE).map((name) => `${SOURCE}/${name}`)];
  const changed = (path: string): number => statSync(path).mtimeMs;
  return existsSync(TARGET) && inputs.every((path) => !existsSync(path) || changed(path) < changed(TARGET));
}

export function compileKernel(): void {
  if (isFresh()) return;
  execFileSync(process.execPath, ASC.split(" "), { stdio: "inherit" });
  const hex = readFileSync(BINARY, "hex");
  writeFileSync(
    TARGET,
    `/** Built from assembly/; do not edit. */\nexport const COMPILED: string = "${hex}";\n`,
  );
}
