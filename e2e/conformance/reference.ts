import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.COTEJO_REFERENCE;
if (!folder) throw new Error("Set COTEJO_REFERENCE to a folder that holds vectors/, tables/ and archives/.");

export const namesIn = (part) => readdirSync(join(folder, part)).map((file) => file.replace(/\.json$/, ""));
export const textOf = (part, name) => readFileSync(join(folder, part, `${name}.json`), "utf8");
export const jsonOf = (part, name) => JSON.parse(textOf(part, name));
