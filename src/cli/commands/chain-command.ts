import type { ChainGame } from "../../engine/fairness/chains.ts";
import { verify } from "../../engine/verify.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { FORMATS } from "../../i18n/format.ts";
import { chainWords } from "../../i18n/messages/chain-words.ts";
import { readRoundHash } from "../../input/read-bet.ts";
import type { ChainInput } from "../../jobs/prove-chain.ts";
import { proveChain } from "../../jobs/prove-chain.ts";
import { chainStatement } from "../../reports/chain-in-words.ts";
import { EXIT } from "../exit.ts";
import type { Answer } from "../give-answer.ts";
import { paragraphOf } from "../give-answer.ts";
import { interruption, showProgress } from "../terminal.ts";

export async function chain(
  game: ChainGame,
  flags: Partial<ChainInput>,
  language: Language,
): Promise<Answer> {
  const words = chainWords[language];
  const format = FORMATS[language];
  const hash = readRoundHash("hash", flags.hash ?? "");
  const proof = await proveChain(
    game,
    { ...flags, hash },
    { signal: interruption, onProgress: ({ done }) => showProgress(() => words.steps(format.number(done))) },
  );
  const verdict = paragraphOf(chainStatement(proof, language));
  const { multiplier } = verify(game, { hash, salt: flags.salt ?? proof.chain?.salt });
  const result = [`${words.multiplier}: ${format.multiplier(multiplier)}`];
  if (proof.verdict !== "found") return { status: EXIT.mismatch, json: proof, text: [verdict, result] };

  const { round, checkpoint, chain: found } = proof;
  const evidence = [
    `${words.terminatingHash}: ${found.terminatingHash}`,
    `${words.announcement}: ${found.announcement}`,
    `${words.salt}: ${found.salt} (${words.block(format.number(found.block))})`,
    checkpoint > 0
      ? `${words.byCheckpoint(format.number(checkpoint))} ${words.fullWalk}: --full`
      : words.walkedInFull(format.number(round)),
  ];
  return { status: EXIT.fine, json: { ...proof, multiplier }, text: [verdict, result, evidence] };
}
