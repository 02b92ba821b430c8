/**
 * The 14 games of which no real record is known. Their shapes are guessed from the fields that public programs read
 * (fastbet, stake-bet-lookup, StakeBOT, antebot, Gambler.Bot), so a record may agree or raise a doubt, and no more.
 * Each state is given with the bet's own `payoutMultiplier` beside its fields.
 */

import { cases } from "../../../games/prizes/cases.ts";
import { darts } from "../../../games/prizes/darts.ts";
import { packs } from "../../../games/prizes/packs.ts";
import { tarot } from "../../../games/prizes/tarot.ts";
import { chicken } from "../../../games/steps/chicken.ts";
import { pump } from "../../../games/steps/pump.ts";
import type { RecordRule } from "../rule.ts";
import { baccaratRule, barsRule, drillRule, primediceRule } from "./plays.ts";
import { byMultiplierAlone, casesRule, dartsRule, packsRule, tarotRule } from "./prizes.ts";
import { flipRule, molesRule, rockPaperScissorsRule, runRule, snakesRule } from "./steps.ts";

function guess(rule: RecordRule, fallback?: RecordRule): RecordRule {
  return { ...rule, guessed: true, fallback: fallback && guess(fallback) };
}

export const GUESSED_RULES: readonly (readonly [stateKey: string, rule: RecordRule])[] = [
  ["stateBaccarat", guess(baccaratRule)],
  ["statePrimediceX", guess(primediceRule)],
  ["stateFlip", guess(flipRule)],
  ["stateRockPaperScissors", guess(rockPaperScissorsRule)],
  ["stateMoles", guess(molesRule)],
  ["statePump", guess(runRule(pump))],
  ["stateChicken", guess(runRule(chicken))],
  ["stateSnakes", guess(snakesRule)],
  ["stateBars", guess(barsRule)],
  ["stateCases", guess(casesRule, byMultiplierAlone(cases))],
  ["stateTarot", guess(tarotRule, byMultiplierAlone(tarot))],
  ["statePacks", guess(packsRule, byMultiplierAlone(packs))],
  ["stateDarts", guess(dartsRule, byMultiplierAlone(darts))],
  ["stateDrill", guess(drillRule)],
];
