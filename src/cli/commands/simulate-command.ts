import { findSeedSlips } from "../../engine/fairness/slips.ts";
import type { AnyGame } from "../../engine/games/registry.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { Form } from "../../input/form.ts";
import { readPlan, readRealSeeds } from "../../input/read-plan.ts";
import { readStrategies } from "../../input/read-rules.ts";
import type { Params } from "../../input/route.ts";
import { simulateChecked } from "../../jobs/simulate-plan.ts";
import { CSV_START, csvLines } from "../../reports/csv.ts";
import { planInWords } from "../../reports/plan-in-words.ts";
import { DONE, simulationInWords } from "../../reports/simulation-in-words.ts";
import { percentileTable } from "../../reports/simulation-table.ts";
import { nonEmpty } from "../../reports/statement.ts";
import { aligned } from "../draw-document.ts";
import { EXIT, Refusal } from "../exit.ts";
import { readText } from "../files.ts";
import type { Answer, Style } from "../give-answer.ts";
import { accepted, judgeSeeds, withoutPresets } from "../read-flags.ts";
import { complain, interruption, showProgress } from "../terminal.ts";

/** The rules of the file's one strategy, or of the one that is named. */
async function rulesInFile({ rules: file, strategy: label }: Params): Promise<string | undefined> {
  if (file === undefined && label !== undefined) throw new Refusal("--strategy needs --rules");
  if (file === undefined) return undefined;
  const strategies = readStrategies(await readText(file));
  const [only, another] = strategies.filter((strategy) => label === undefined || strategy.label === label);
  if (only && !another) return JSON.stringify(only);
  throw new Refusal(
    `--strategy must name one of: ${strategies.map((strategy) => JSON.stringify(strategy.label)).join(", ")}`,
  );
}

/** With no `game`, the plan is on the player's own table. */
export async function simulatePlan(
  game: AnyGame | undefined,
  flags: Params,
  { language, mark, format }: Style,
): Promise<Answer> {
  const optionForm = new Form(flags);
  const specs = game?.choices(accepted(optionForm, optionForm.readOptions(game))) ?? {};
  const form = new Form({ ...withoutPresets(flags, specs), rules: await rulesInFile(flags) });
  const plan = accepted(form, readPlan(form, game, readRealSeeds(form)).plan);
  const { server = "", client = "", commitment = "" } = flags;
  const seeds = judgeSeeds(flags, findSeedSlips({ server, client, commitment, nonce: "" }), language);
  // The table has no place for what is wrong with the seeds.
  if (format === "csv" && (seeds.status !== EXIT.fine || seeds.json.hints.length > 0))
    complain(seeds.text.flat().join(" "));

  const simulation = await simulateChecked(plan, {
    signal: interruption,
    onProgress: ({ done }) => showProgress(() => `${done} %`),
  });
  const said = simulationInWords(plan, simulation, DONE, language);
  return {
    status: seeds.status,
    json: { ...simulation, ...(plan.seeds && seeds.json) },
    csv: [CSV_START, csvLines(percentileTable(simulation, language), mark)],
    text: [
      planInWords(plan, language, formatOfGame(plan.game, language)),
      said.warnings,
      [said.headline, ...said.lines],
      aligned([said.columns, ...said.rows]),
      nonEmpty(said.moral, said.basis),
      ...seeds.text,
      nonEmpty(said.real),
    ],
  };
}
