/** The flags of `simulate` that no game declares. */
import { Option } from "commander";
import { BASES } from "../engine/simulator/bonus.ts";
import { SYSTEMS } from "../engine/simulator/rules.ts";
import { USUAL_SLOT, VOLATILITIES } from "../engine/slots/slot-figures.ts";
import { flag, once } from "./flags.ts";

const OWN_LIMITS = ["bets", "balance", "goal", "system", "rules"];

const BONUS_FLAGS = [
  flag(
    "deposit",
    "amount",
    "A bonus's terms, in place of --bets and --balance: your own money, which may be 0",
  ),
  flag("amount", "amount", "The bonus"),
  flag("times", "count", "Its wagering requirement"),
  flag("basis", BASES.join("|"), "Whether that multiplies the bonus, or the deposit too (default: bonus)"),
  flag("contribution", "percent", "How much of each stake counts (default: 100)"),
  flag("cap", "amount", "The most that may be withdrawn"),
  once(new Option("--sticky [true|false]", "The bonus itself is taken off the withdrawal").preset("true")),
].map((option) => option.conflicts(OWN_LIMITS));

export const PLAN_FLAGS = [
  flag("stake", "amount", "The first stake"),
  flag("bets", "count", "The most bets in a run"),
  flag("balance", "amount", "The money at the start; needed if the stake changes"),
  flag("goal", "amount", "Stop once this much ahead"),
  flag("system", SYSTEMS.join("|"), "How the stake changes (default: flat)"),
  flag("rules", "file", "Your own rules, or the operator's saved strategies, in JSON; - is standard input"),
  flag("strategy", "label", "Which of the file's strategies, if it has several"),
  ...BONUS_FLAGS,
];

export const TABLE_FLAGS = [
  flag("prizes", "multiplier:chance,…", "Your own table. What the chances lack of 1 pays nothing"),
];

export const SLOT_FLAGS = [
  flag("rtp", "percent", "The slot's return to player"),
  flag("hit", "percent", `The spins that pay anything (default: ${USUAL_SLOT.hit})`),
  flag("top", "multiplier", `Its top prize (default: ${USUAL_SLOT.top})`),
  flag(
    "volatility",
    VOLATILITIES.join("|"),
    "Or a deviation in stakes (default: low, medium and high side by side)",
  ),
];
