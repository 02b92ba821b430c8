import { bilingual } from "../../bilingual.ts";
import type { GameFormat } from "../game-format.ts";

type SlotOutcome = { readonly spins: readonly unknown[]; readonly multiplier: number };
export const slotEs = ({ spins, multiplier }: SlotOutcome, f: GameFormat): string =>
  `Paga ${f.multiplier(multiplier)} en ${spins.length} ${spins.length === 1 ? "giro" : "giros"}`;
export const slotEn = ({ spins, multiplier }: SlotOutcome, f: GameFormat): string =>
  `Pays ${f.multiplier(multiplier)} in ${spins.length} ${spins.length === 1 ? "spin" : "spins"}`;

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
    total: "Premio total",
    bought: (total: string, price: number) => `Los giros suman ${total}, y el bono cuesta ${price} apuestas.`,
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
    total: "Won in all",
    bought: (total, price) => `The spins add up to ${total}, and the bonus costs ${price} stakes.`,
    reel: (reel) => `Reel ${reel}`,
  },
);
