import { BONUS_PRICE } from "../../../engine/games/slots/reel-slots.ts";
import { bilingual } from "../../bilingual.ts";
import type { GameFormat } from "../game-format.ts";
import { counted } from "./phrases.ts";

type SlotOutcome = { readonly spins: readonly { type: string }[]; readonly multiplier: number };

/** A bought bonus has two units, the stake of a spin and its own price, so its sentence names both. */
const isBought = ({ spins }: SlotOutcome): boolean => spins[0]?.type === "bonus";

export function slotEs(outcome: SlotOutcome, f: GameFormat): string {
  const { spins, multiplier } = outcome;
  const inSpins = `en ${counted(spins.length, "giro", "giros")}`;
  if (!isBought(outcome)) return `Paga ${f.multiplier(multiplier)} ${inSpins}`;
  return `Paga ${f.multiplier(multiplier * BONUS_PRICE)} la apuesta ${inSpins}; el bono costó ${BONUS_PRICE} apuestas, así que devuelve ${f.multiplier(multiplier)} su precio`;
}

export function slotEn(outcome: SlotOutcome, f: GameFormat): string {
  const { spins, multiplier } = outcome;
  const inSpins = `in ${counted(spins.length, "spin", "spins")}`;
  if (!isBought(outcome)) return `Pays ${f.multiplier(multiplier)} ${inSpins}`;
  return `Pays ${f.multiplier(multiplier * BONUS_PRICE)} the stake ${inSpins}; the bonus cost ${BONUS_PRICE} stakes, so it returns ${f.multiplier(multiplier)} its price`;
}

export const slotBoardWords = bilingual(
  {
    spin: (spin: number, count: number) => `Giro ${spin}/${count}`,
    previous: "Giro anterior",
    next: "Giro siguiente",
    goTo: "Ir al giro",
    line: (line: number, count: number, symbol: string) => `Línea ${line}: ${count} × ${symbol}`,
    scatters: (count: number) => `${count} scatters`,
    artwork:
      "Los dibujos y nombres de los símbolos no son los del juego: compara dónde se repiten los símbolos, no su aspecto.",
    freeSpins: (count: number) => `Activa ${count} giros gratis`,
    noWin: "Sin premio en este giro.",
    spinTotal: (type: string) => `Premio de este ${type}`,
    soFar: "Acumulado hasta este giro",
    reel: (reel: number) => `Rodillo ${reel}`,
  },
  {
    spin: (spin, count) => `Spin ${spin}/${count}`,
    previous: "Previous spin",
    next: "Next spin",
    goTo: "Go to spin",
    line: (line, count, symbol) => `Line ${line}: ${count} × ${symbol}`,
    scatters: (count) => `${count} scatters`,
    artwork:
      "The symbols' pictures and names are not the game's: compare where symbols repeat, not how they look.",
    freeSpins: (count) => `Awards ${count} free spins`,
    noWin: "No win on this spin.",
    spinTotal: (type) => `Won on this ${type}`,
    soFar: "Won up to this spin",
    reel: (reel) => `Reel ${reel}`,
  },
);
