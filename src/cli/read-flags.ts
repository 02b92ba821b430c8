import type { CommitmentCheck } from "../engine/fairness/commitment.ts";
import { checkCommitment } from "../engine/fairness/commitment.ts";
import type { Slip } from "../engine/fairness/slips.ts";
import { leavesNoSeed, miscopied } from "../engine/fairness/slips.ts";
import { choiceEntries } from "../engine/model/choices.ts";
import type { Language } from "../i18n/bilingual.ts";
import { commitmentWords } from "../i18n/messages/commitment-words.ts";
import type { Form } from "../input/form.ts";
import type { Params } from "../input/route.ts";
import { EXIT, Refusal } from "./exit.ts";
import type { Paragraph } from "./give-answer.ts";

/** What a form gave, or else its first refusal, a real error before a blank. */
export function accepted<T>(form: Form, value: T | undefined): T {
  if (value !== undefined && form.complete) return value;
  throw form.firstRefusal;
}

/** A form's preset is in the player's sight. Here it would be a silent guess, so it is left blank. */
export function withoutPresets(flags: Params, specs: object): Params {
  const preset = choiceEntries(specs).filter(([, spec]) => "preset" in spec);
  return { ...Object.fromEntries(preset.map(([name]) => [name, ""])), ...flags };
}

/** A play may be left out, but not half given. */
export function checkPlay({ form, specs }: { form: Form; specs: object }, flags: Params): void {
  const isBegun = choiceEntries(specs).some(([name, spec]) => name in flags && !("default" in spec));
  if (form.hasErrors || ((isBegun || "stake" in flags) && !form.complete)) throw form.firstRefusal;
}

export interface SeedVerdict {
  readonly status: number;
  readonly json: { readonly commitment: CommitmentCheck | undefined; readonly hints: readonly string[] };
  readonly text: readonly Paragraph[];
}

function slipInWords(slip: Slip, language: Language): Paragraph {
  const title = commitmentWords[language].slips[slip.kind](
    slip.fields.map((field) => `--${field}`).join(" ↔ "),
  );
  const repairs = "repair" in slip ? Object.entries(slip.repair) : [];
  return [title, ...repairs.map(([name, text]) => `  → --${name} ${JSON.stringify(text)}`)];
}

/** Whether the seed is the one committed to, and any likely slip in copying. It refuses what is no seed or no hash. */
export function judgeSeeds(flags: Params, slips: readonly Slip[], language: Language): SeedVerdict {
  const words = commitmentWords[language];
  const hints = slips.map((slip) => slipInWords(slip, language));
  if (leavesNoSeed(slips)) throw new Refusal(hints[0]?.[0]);
  const check = flags.server === undefined ? undefined : checkCommitment(flags.server, flags.commitment);
  const json = { commitment: check, hints: slips.map(({ kind }) => kind) };
  if (!check) return { status: EXIT.fine, json, text: hints };
  if (check.verdict === "unchecked") {
    // A script's empty variable must not be taken for a commitment that was checked.
    if (flags.commitment !== undefined) throw new Refusal(`--commitment: ${words.malformedHelp}`);
    return { status: EXIT.fine, json, text: [...hints, [words.absent, words.absentHelp]] };
  }
  if (check.verdict === "match")
    return { status: EXIT.fine, json, text: [...hints, [words.match, words.matchHelp]] };
  const bySlip = miscopied(slips);
  const help = bySlip
    ? [words.mismatchBySlip[bySlip]]
    : [words.mismatchHelp, ...words.mismatchChecks.map((line) => `- ${line}`)];
  return { status: EXIT.mismatch, json, text: [...hints, [words.mismatch, ...help]] };
}
