import { findRecords } from "../../engine/audit/files/find-records.ts";
import { fieldsOf, playOf } from "../../engine/audit/read-record.ts";
import { findGame } from "../../engine/games/registry.ts";
import { writeChoice } from "../../i18n/read-choice.ts";
import type { Pasted } from "./pasted.ts";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/,$/, ""));
  } catch {
    return undefined;
  }
}

/** One bet as the archive, the API or a bot gives it, with its play. Undefined for any other text. */
export function readRecord(text: string): Pasted | undefined {
  const [record, another] = findRecords([parsed(text)]);
  const bet = record && fieldsOf(record);
  if (!bet) return undefined;
  if (another) return { refusal: "many-bets" };
  const play = playOf(record, bet);
  const game = findGame(play.kind)?.id;
  if (!game) return { refusal: "nothing" };
  const { rule, state } = "rule" in play ? play : { rule: undefined, state: undefined };
  const values = {
    server: bet.serverSeed,
    client: bet.clientSeed,
    nonce: bet.nonce,
    commitment: bet.serverSeedHash,
    ...rule?.round?.(state),
    ...rule?.options?.(state),
    ...(rule?.linked?.(state) ?? rule?.choices?.(state)),
  };
  return {
    game,
    fields: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, writeChoice(value)])),
  };
}
