import { findSeedSlips } from "../../engine/fairness/slips.ts";
import { findGame } from "../../engine/games/registry.ts";
import { at } from "../../engine/lists.ts";
import { BONUS_KEYS } from "../../engine/simulator/bonus.ts";
import type { PlanGame } from "../../engine/simulator/plan.ts";
import type { Language } from "../../i18n/bilingual.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { slotWords } from "../../i18n/messages/slot-words.ts";
import { Form } from "../../input/form.ts";
import { readBonus } from "../../input/read-bonus.ts";
import { readPlan, readRealSeeds, readStaking } from "../../input/read-plan.ts";
import { readStrategies } from "../../input/read-rules.ts";
import type { Params } from "../../input/route.ts";
import { simulateChecked } from "../../jobs/simulate-plan.ts";
import type { Cell } from "../../reports/csv.ts";
import { CSV_START, csvLines } from "../../reports/csv.ts";
import type { Case } from "../../reports/simulator/answer.ts";
import { answerOf } from "../../reports/simulator/answer.ts";
import { tellBonus } from "../../reports/simulator/bonus-in-words.ts";
import { planInWords } from "../../reports/simulator/plan-in-words.ts";
import { realRunInWords, tellPlan } from "../../reports/simulator/simulation-in-words.ts";
import { percentileTable } from "../../reports/simulator/simulation-table.ts";
import { tellSlot } from "../../reports/simulator/slot-in-words.ts";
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

/** The slot's word, or the game's id. */
const nameOf = ({ plan }: Case): string => String(plan.slot?.volatility ?? plan.game);

/** With several volatilities, a first column says whose each row is. */
function csvTable(cases: readonly Case[], language: Language): Cell[][] {
  const tables = cases.map(({ simulation }) => percentileTable(simulation, language));
  if (cases.length === 1) return at(tables, 0);
  const rows = cases.flatMap((one, place) =>
    at(tables, place)
      .slice(1)
      .map((row) => [nameOf(one), ...row]),
  );
  return [[slotWords[language].fields.volatility, ...at(at(tables, 0), 0)], ...rows];
}

export async function simulatePlan(
  id: PlanGame,
  flags: Params,
  { language, mark, format }: Style,
): Promise<Answer> {
  const [game, optionForm] = [findGame(id), new Form(flags)];
  const specs = game?.choices(accepted(optionForm, optionForm.readOptions(game))) ?? {};
  const form = new Form({ amount: "", ...withoutPresets(flags, specs), rules: await rulesInFile(flags) });
  const hasBonus = BONUS_KEYS.some((key) => flags[key] !== undefined);
  const readRest = hasBonus ? readBonus : readStaking;
  const { plans } = readPlan(form, id, () => ({ ...readRest(form), ...readRealSeeds(form) }));
  const checked = accepted(form, plans);
  const { server = "", client = "", commitment = "" } = flags;
  const seeds = judgeSeeds(flags, findSeedSlips({ server, client, commitment, nonce: "" }), language);
  // The table has no place for what is wrong with the seeds.
  if (format === "csv" && (seeds.status !== EXIT.fine || seeds.json.hints.length > 0))
    complain(seeds.text.flat().join(" "));

  const cases: Case[] = [];
  for (const plan of checked) {
    const simulation = await simulateChecked(plan, {
      signal: interruption,
      onProgress: ({ done }) =>
        showProgress(() => `${Math.floor((100 * cases.length + done) / checked.length)} %`),
    });
    cases.push({ plan, simulation, knowsAverage: true });
  }
  const first = at(cases, 0);
  const { slot, rules, goal } = first.plan;
  const tell = slot && rules.length === 0 && goal === undefined ? tellSlot : tellPlan;
  const said = answerOf(hasBonus ? tellBonus : tell, cases, true, language);
  return {
    status: seeds.status,
    json:
      cases.length > 1
        ? Object.fromEntries(cases.map((one) => [nameOf(one), one.simulation]))
        : { ...first.simulation, ...(first.plan.seeds && seeds.json) },
    csv: [CSV_START, csvLines(csvTable(cases, language), mark)],
    text: [
      planInWords(checked, language, formatOfGame(id, language)),
      said.warnings,
      [said.headline, ...said.lines],
      aligned([said.columns, ...said.rows]),
      nonEmpty(said.moral, ...said.notes),
      ...seeds.text,
      nonEmpty(realRunInWords(first, language)),
    ],
  };
}
