import type { SeedPair } from "../engine/fairness/blocks.ts";
import { checkNonce, checkSeed } from "../engine/fairness/inputs.ts";
import { readWhole } from "../i18n/read-number.ts";
import type { Form } from "./form.ts";

export function readNonce(field: string, text: string): number {
  return checkNonce(field, readWhole(field, text));
}

export function readSeedPair(form: Form): SeedPair | undefined {
  const serverSeed = form.read("server", checkSeed);
  const clientSeed = form.read("client", checkSeed);
  return serverSeed && clientSeed ? { serverSeed, clientSeed } : undefined;
}
