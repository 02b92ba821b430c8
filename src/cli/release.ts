import { createRequire } from "node:module";

export const RELEASE: string = createRequire(import.meta.url)("../../package.json").version;
