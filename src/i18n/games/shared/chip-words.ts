import type { ChipPlay, ChipReturns } from "../../../engine/games/chips/chip-wager.ts";
import { at } from "../../../engine/lists.ts";
import { chipEntries } from "../../../engine/model/choices.ts";
import { bilingual } from "../../bilingual.ts";
import type { GameFormat } from "../game-format.ts";

interface ChipBet {
  readonly choices: ChipPlay;
  readonly settlement: ChipReturns;
}

/** The places backed, and how many of them gave back more than they held. */
function backed({ choices, settlement }: ChipBet): { places: string[]; won: number } {
  const returns = chipEntries(settlement.returns);
  return {
    places: returns.map(([name]) => name),
    won: returns.filter(([name, amount]) => amount > (choices.chips[name] ?? 0)).length,
  };
}

export function chipsEs(bet: ChipBet, f: GameFormat): string {
  const { places, won } = backed(bet);
  if (places.length === 1) return `tu apuesta era «${f.term(at(places, 0))}»`;
  return `${won === 0 ? "no ganaste ninguna" : `ganaste ${won}`} de tus ${places.length} apuestas`;
}

export function chipsEn(bet: ChipBet, f: GameFormat): string {
  const { places, won } = backed(bet);
  if (places.length === 1) return `your bet was “${f.term(at(places, 0))}”`;
  return `you won ${won || "none"} of your ${places.length} bets`;
}

export const chipBoardWords = bilingual(
  {
    help: "Cada toque pone una ficha.",
    take: {
      one: (place: string) => `Quitar una ficha: ${place}`,
      all: (place: string) => `Quitar todo: ${place}`,
    },
    value: "Valor de la ficha",
    placed: (amount: string, returned: string) => `apostado ${amount}, devuelve ${returned}`,
  },
  {
    help: "Each tap places a chip.",
    take: { one: (place) => `Take one chip off: ${place}`, all: (place) => `Take all off: ${place}` },
    value: "Chip value",
    placed: (amount, returned) => `${amount} staked, returns ${returned}`,
  },
);
