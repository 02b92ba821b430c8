/** The commands and their flags. Each game is a subcommand, so that a flag of another game is an error. */

import { Argument, Command, Option } from "commander";
import { BET_FILTERS } from "../engine/audit/figures/query.ts";
import { InputError } from "../engine/errors.ts";
import { CHAIN_GAMES } from "../engine/fairness/chains.ts";
import type { AnyGame } from "../engine/games/registry.ts";
import { GAME_IDS, getGame } from "../engine/games/registry.ts";
import { keysOf } from "../engine/lists.ts";
import type { PlanGame } from "../engine/simulator/plan.ts";
import { OWN_TABLE } from "../engine/simulator/plan.ts";
import { SLOT } from "../engine/slots/slot-figures.ts";
import { exampleOf } from "../input/examples.ts";
import { GROUPINGS } from "../reports/audit/csv-export.ts";
import { audit } from "./commands/audit-command.ts";
import { chain } from "./commands/chain-command.ts";
import { estimateCost } from "./commands/estimate-command.ts";
import { replayRange } from "./commands/replay-command.ts";
import { simulatePlan } from "./commands/simulate-command.ts";
import { verifyBet } from "./commands/verify-command.ts";
import { choiceFlags, flag, once, optionFlags } from "./flags.ts";
import type { Style } from "./give-answer.ts";
import { give } from "./give-answer.ts";
import {
  example,
  gameList,
  replayExample,
  STATUSES,
  settingsOf,
  simulateExample,
  verifyExample,
} from "./help.ts";
import { PLAN_FLAGS, SLOT_FLAGS, TABLE_FLAGS } from "./plan-flags.ts";
import { RELEASE } from "./release.ts";

const GAMES = GAME_IDS.map(getGame);
const DICE = getGame("dice");

const SEED_FLAGS = [
  flag("server", "seed", "The revealed server seed"),
  flag("client", "seed", "The client seed"),
  flag("commitment", "hash", "The hashed server seed, as shown before the bet"),
];
const ROUND_FLAGS = [
  flag("hash", "hash", "The round's hash"),
  flag("salt", "salt", "The chain's salt, which the operator calls its seed"),
];

export const program = new Command("cotejo")
  .description("Recomputes past bets of Stake's provably fair games, on this computer. It can predict none.")
  .addOption(new Option("--json", "Answer in JSON").conflicts("csv"))
  .version(RELEASE, "--version")
  .option("--csv", "Answer in CSV")
  .addOption(
    once(new Option("--lang <language>", "The answer's language").choices(["en", "es"])).default("en"),
  )
  .addOption(once(new Option("--decimal <mark>", "The CSV's decimal mark").choices(["point", "comma"])))
  .addHelpText("after", `${gameList(GAMES)}\n${verifyExample(DICE)}`)
  .addHelpText("afterAll", STATUSES)
  .configureHelp({ showGlobalOptions: true })
  // `main.ts` words every error, in one line.
  .configureOutput({ writeErr() {} })
  .exitOverride();

function style(): Style {
  const { json, csv, lang, decimal = lang === "es" ? "comma" : "point" } = program.opts();
  const table = csv ? "csv" : "text";
  return { format: json ? "json" : table, language: lang, mark: decimal === "comma" ? "," : "." };
}

function command(parent: Command, name: string, flags: readonly Option[], help: string): Command {
  const added = parent.command(name).addHelpText("after", help);
  for (const option of flags) added.addOption(option);
  return added;
}

function commandOfGames(name: string, summary: string, help: string): Command {
  return command(program, name, [], help)
    .description(`${summary}. For all its flags: cotejo ${name} <game> --help`)
    .summary(summary)
    .usage("<game> [options]")
    .commandsGroup("Games, with their options and choices:")
    .helpCommand(false)
    .allowUnknownOption();
}

function filterFlags({ recognisable, headline }: AnyGame): Option[] {
  if (recognisable) return [flag("seen", "list", `Find the nonce: the ${recognisable.kind} that you saw`)];
  if (!headline) return [];
  return [
    flag("min", "figure", "List only the rolls or multipliers that reach this"),
    flag("seen", "figure", "Find the nonce: the roll or multiplier that you saw"),
  ];
}

const verify = commandOfGames("verify", "What one bet had to give, and to pay", verifyExample(DICE));
for (const game of GAMES) {
  const bet = game.round ? ROUND_FLAGS : [...SEED_FLAGS, flag("nonce", "number", "The bet's nonce")];
  const stake = flag("stake", "amount", "The opening bet, to see the payout in money");
  command(verify, game.id, [...bet, ...optionFlags(game), ...choiceFlags(game), stake], verifyExample(game))
    .summary(settingsOf(game).join(" "))
    .action((flags) => give(verifyBet(game, flags, style().language), style()));
}

const replay = commandOfGames(
  "replay",
  "A range of nonces, or the nonce of a result that you remember",
  replayExample(DICE),
);
for (const game of GAMES) {
  if (game.round) {
    replay
      .command(game.id, { hidden: true })
      .allowUnknownOption()
      .allowExcessArguments()
      .action(() => Promise.reject(new InputError("game", "no-nonces")));
    continue;
  }
  const flags = [
    ...SEED_FLAGS,
    flag("from", "nonce", "The first nonce (default: 0)"),
    flag("to", "nonce", "The last nonce"),
    ...filterFlags(game),
    ...optionFlags(game),
    ...(game.prizes ? choiceFlags(game) : []),
    flag("threads", "count", "How many threads to use (default: one per core)"),
  ];
  command(replay, game.id, flags, replayExample(game))
    .summary(settingsOf(game).join(" "))
    .action((given) => replayRange(game, given, style()));
}

const auditFlags = [
  flag("from", "day", "The first day, as 2026-01-31. The verdict on cheating always covers every day"),
  flag("to", "day", "The last day"),
  flag("time-zone", "zone", "Whose days and months are meant, as America/Mexico_City (default: UTC)"),
  flag("stake-cap", "dollars", "See what this largest stake would have saved"),
  flag("daily-loss", "dollars", "Likewise, stopping for the day at this loss"),
  flag("sitting-minutes", "minutes", "Likewise, ending each sitting after this long"),
  once(
    new Option("--by <group>", "With --csv, a row for each of these in place of each bet").choices(GROUPINGS),
  ),
  new Option("--strict", "Exit 2 for a file with no bets, or an unchecked outcome of Stake's own games"),
];
command(program, "audit", auditFlags, example("audit archives/ june.zip --seeds seeds.txt"))
  .description("Every bet in some archives: outcomes, payouts, cost and luck")
  .argument(
    "<paths...>",
    "Files, folders, zips or gzips of bets, deposits and withdrawals; - is standard input",
  )
  .option(
    "--seeds <file>",
    "Any text that holds revealed server seeds; may be repeated",
    (file, files?: string[]) => [...(files ?? []), file],
  )
  .addOption(
    once(
      new Option("--show <bets>", "The bets to list (default: findings, or all in a CSV)").choices(
        keysOf(BET_FILTERS),
      ),
    ),
  )
  .action(async (paths, flags) => give(await audit(paths, flags, style()), style()));

command(program, "chain", ROUND_FLAGS, example(`chain crash --hash ${exampleOf("crash").hash}`))
  .description("Whether a round was fixed when its hash chain was published")
  .addArgument(new Argument("<game>").choices(CHAIN_GAMES))
  .option("--full", "Walk to the published hash, trusting no checkpoint of ours")
  .action(async (game, flags) => give(await chain(game, flags, style().language), style()));

const figures = [
  flag("rtp", "percent", "The slot's return to player"),
  flag("bet", "amount", "The bet per spin"),
  flag("spins", "count", "How many spins"),
];
command(program, "estimate", figures, example("estimate --rtp 96 --bet 1 --spins 1000"))
  .description("What a slot's RTP costs on average")
  .action((flags) => give(estimateCost(flags, style()), style()));

const simulate = commandOfGames(
  "simulate",
  "How a plan of bets, a slot or a bonus tends to end",
  simulateExample(DICE),
);

function simulateCommand(
  id: PlanGame,
  bet: readonly Option[],
  help: string,
  more: readonly Option[] = [],
): void {
  command(simulate, id, [...bet, ...PLAN_FLAGS, ...more], help)
    .summary(bet.map((option) => option.flags).join(" "))
    .action(async (flags) => give(await simulatePlan(id, flags, style()), style()));
}

const REAL_RUN_FLAGS = [
  ...SEED_FLAGS,
  flag("from", "nonce", "With seeds, the plan is also played once from this nonce (default: 0)"),
];
for (const game of GAMES) {
  const bet = [...optionFlags(game), ...(game.bestPlay ? [] : choiceFlags(game))];
  simulateCommand(game.id, bet, simulateExample(game), game.round ? [] : REAL_RUN_FLAGS);
}
simulateCommand(
  OWN_TABLE,
  TABLE_FLAGS,
  example("simulate table --prizes 2:0.38,10:0.02 --stake 1 --bets 1000"),
);
simulateCommand(
  SLOT,
  SLOT_FLAGS,
  example("simulate slot --rtp 96 --stake 1 --deposit 100 --amount 100 --times 35"),
);
