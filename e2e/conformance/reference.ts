import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.COTEJO_REFERENCE;
if (!folder)
  throw new Error(
    "Set COTEJO_REFERENCE to a folder that holds vectors/, tables/, archives/, luck/, cards/, plans/ and inputs/.",
  );

export const namesIn = (part) => readdirSync(join(folder, part)).map((file) => file.replace(/\.json$/, ""));
export const textOf = (part, name) => readFileSync(join(folder, part, `${name}.json`), "utf8");
export const jsonOf = (part, name) => JSON.parse(textOf(part, name));
export const bytesOf = (part, file) => readFileSync(join(folder, part, file));

/** The server seed of the reference's generated bets. */
export const GENERATED_SEED = "67147387267a4b12512e9a2df107249802e13a6e4431ec1db78b71d94749f22d";
