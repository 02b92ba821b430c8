import type { ChainProof } from "../engine/fairness/chain-walk.ts";
import type { Language } from "../i18n/bilingual.ts";
import { FORMATS } from "../i18n/format.ts";
import { GAME_NAMES } from "../i18n/games/game-names.ts";
import { chainWords } from "../i18n/messages/chain-words.ts";
import type { Statement } from "./statement.ts";
import { nonEmpty } from "./statement.ts";

export function chainStatement(proof: ChainProof, language: Language): Statement {
  const words = chainWords[language];
  if (proof.verdict === "unknown") return { tone: "warn", title: words.unknown, lines: [words.unknownHelp] };
  const { verdict, chain } = proof;
  const round = FORMATS[language].number(proof.round);
  const { name } = GAME_NAMES[chain.game];
  const title = words.found(round, name, chain.site);
  if (proof.round === 0) return { tone: "warn", title, lines: [words.terminating] };
  if (verdict === "found")
    return { tone: "good", title, lines: nonEmpty(words.foundHelp, !chain.confirmed && words.unconfirmed) };
  const line = verdict === "other-salt" ? words.otherSalt : words.otherGame(name);
  return { tone: "warn", title: words.astray(round), lines: [line] };
}
