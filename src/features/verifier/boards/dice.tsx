import type { ReactNode } from "react";
import { InputError } from "../../../engine/errors.ts";
import {
  DICE_CONDITIONS,
  dicePayout,
  diceWinningRolls,
  PRIZE_POOL,
  TOP_ROLL,
} from "../../../engine/games/rolls/dice.ts";
import {
  PRIMEDICE_TARGET_COUNTS,
  type PrimediceCondition,
  primedicePayout,
  primediceWinningRolls,
  primediceZones,
} from "../../../engine/games/rolls/primedice.ts";
import { keysOf, times } from "../../../engine/lists.ts";
import { toHundredths } from "../../../engine/math.ts";
import { oneOf } from "../../../engine/model/options.ts";
import { readFigure } from "../../../i18n/read-number.ts";
import { Form } from "../../../ui/links/form.ts";
import { OptionField } from "../../../ui/links/link-fields.tsx";
import type { Params } from "../../../ui/links/route.ts";
import type { Panel } from "./panel.ts";
import { PrizeTable, SecondHandNote } from "./parts/pay-tables.tsx";
import { RollTrack } from "./parts/roll-track.tsx";
import { readTarget, Settlement, TargetField, Wager } from "./parts/wager.tsx";
import { useBoardWords } from "./parts/words.ts";

const DICE_CONDITION = oneOf(DICE_CONDITIONS, "above");
const DICE_TARGET = { min: 0.01, max: 99.99, decimals: 2 };
const RANGE_CONDITION = oneOf(keysOf(PRIMEDICE_TARGET_COUNTS), "rollBetween");
const SAMPLE_WINNING_ROLLS = [9000, 7500, 4950, 2500, 1000, 100];

function RollPays({ winningRolls }: { winningRolls: number | undefined }): ReactNode {
  const [words, format] = useBoardWords();
  const counts = new Set(winningRolls ? [winningRolls, ...SAMPLE_WINNING_ROLLS] : SAMPLE_WINNING_ROLLS);
  const rows = [...counts]
    .sort((a, b) => b - a)
    .map((count) => ({
      name: format.number(count),
      multiplier: PRIZE_POOL / count,
      chance: count / (TOP_ROLL + 1),
      hit: count === winningRolls,
    }));
  return (
    <>
      <p className="note">{words.dice.formula}</p>
      <PrizeTable heading={words.dice.winningRolls} rows={rows} />
    </>
  );
}

function readDicePlay(form: Form): { condition: typeof DICE_CONDITION.default; target: number } | undefined {
  const condition = form.readOption("condition", DICE_CONDITION);
  const target = readTarget(form, "target", DICE_TARGET);
  return condition && target ? { condition, target } : undefined;
}

export const dicePanel: Panel<"dice"> = {
  Board({ outcome: { roll }, params, label }) {
    const [{ wager }] = useBoardWords();
    const form = new Form(params);
    const play = readDicePlay(form);
    const edge = toHundredths(play?.target ?? 0);
    return (
      <>
        <RollTrack
          {...{ roll, label }}
          zones={play && [play.condition === "above" ? [edge, TOP_ROLL] : [0, edge]]}
        />
        <Wager>
          <OptionField form={form} name="condition" label={wager.condition} spec={DICE_CONDITION} />
          <TargetField form={form} name="target" label={wager.target} />
        </Wager>
        {play && <Settlement payout={dicePayout(roll, play.condition, play.target)} />}
      </>
    );
  },
  Pays({ params }) {
    const play = readDicePlay(new Form(params));
    return <RollPays winningRolls={play && diceWinningRolls(play.condition, play.target)} />;
  },
};

interface RangePlay {
  form: Form;
  names: string[];
  play: { condition: PrimediceCondition; targets: number[] } | undefined;
}

function readRangePlay(params: Params): RangePlay {
  const form = new Form(params);
  const condition = form.readOption("condition", RANGE_CONDITION);
  const names = times(condition ? PRIMEDICE_TARGET_COUNTS[condition] : 0, (index) => `target${index + 1}`);
  const targets: number[] = [];
  for (const [index, name] of names.entries()) {
    form.read(name, (field, text) => {
      const target = readFigure(field, text, { min: 0, max: 100, decimals: 2 });
      // A stretch needs a roll inside it; the two stretches may touch.
      const gap = index % 2 === 1 ? 2 : 0;
      if (toHundredths(target - (targets.at(-1) ?? -1)) < gap) throw new InputError(field, "out-of-order");
      targets.push(target);
    });
  }
  return { form, names, play: condition && form.complete ? { condition, targets } : undefined };
}

export const primedicePanel: Panel<"primedice"> = {
  Board({ outcome: { roll }, params, label }) {
    const [{ wager, dice }] = useBoardWords();
    const { form, names, play } = readRangePlay(params);
    return (
      <>
        <RollTrack {...{ roll, label }} zones={play && primediceZones(play.condition, play.targets)} />
        <p className="note">{dice.otherSite}</p>
        <Wager>
          <div className="col-span-2">
            <OptionField form={form} name="condition" label={wager.condition} spec={RANGE_CONDITION} />
          </div>
          {names.map((name, index) => (
            <TargetField key={name} form={form} name={name} label={wager.targetNumber(index + 1)} />
          ))}
        </Wager>
        {play && <Settlement payout={primedicePayout(roll, play.condition, play.targets)} />}
      </>
    );
  },
  Pays({ params }) {
    const { play } = readRangePlay(params);
    return (
      <>
        <SecondHandNote />
        <RollPays winningRolls={play && primediceWinningRolls(play.condition, play.targets)} />
      </>
    );
  },
};
