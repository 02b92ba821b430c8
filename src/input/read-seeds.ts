import type { SeedPair } from "../engine/fairness/blocks.ts";
import { checkSeed, checkWholeNumber } from "../engine/fairness/inputs.ts";
import type { Form } from "./form.ts";
import { readWhole } from "./read-number.ts";

export function readNonce(field: string, text: string): number {
  return checkWholeNumber(field, readWhole(field, text));
}

export function readSeedPair(form: Form): SeedPair | undefined {
  const serverSeed = form.read("server", checkSeed);
  const clientSeed = form.read("client", checkSeed);
  return serverSeed && clientSeed ? { serverSeed, clientSeed } : undefined;
}
