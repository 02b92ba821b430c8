import { baccaratTotal } from "../../engine/games/chips/baccarat.ts";
import type { ChipPlay, ChipReturns } from "../../engine/games/chips/chips.ts";
import { nameOfGems } from "../../engine/games/prizes/diamonds.ts";
import type { ChoicesOf, GameId, OutcomeOf } from "../../engine/games/registry.ts";
import { at, countOf } from "../../engine/lists.ts";
import { chipEntries } from "../../engine/model/choices.ts";
import type { Format } from "../format.ts";
import type { AnyStory, Played, Story } from "../game-words.ts";
import { tellRound } from "./blackjack-story.ts";
import { DICE_STORY } from "./dice.ts";

/** The others have no choices, and their result already says what they pay. */
type Told = {
  [Id in GameId]: OutcomeOf<Id> extends { multiplier: number }
    ? keyof ChoicesOf<Id> extends never
      ? never
      : Id
    : Id;
}[GameId];

const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;

function ranges(
  { condition, target1, target2, target3 = 0, target4 = 0 }: ChoicesOf<"primedice">,
  f: Format,
  and: string,
): string[] {
  const pairs =
    condition === "rollBetweenTwo"
      ? [
          [target1, target2],
          [target3, target4],
        ]
      : [[target1, target2]];
  return pairs.map((pair) => pair.map((target) => f.cents(target)).join(` ${and} `));
}

const ROUND: Story<Played<"crash"> | Played<"slide">> = {
  es: ({ outcome, choices }, f) =>
    `La ronda llegó a ${f.multiplier(outcome.multiplier)} y tu objetivo era ${f.multiplier(choices.target)}`,
  en: ({ outcome, choices }, f) =>
    `The round reached ${f.multiplier(outcome.multiplier)} and your target was ${f.multiplier(choices.target)}`,
};

const RUN: Story<Played<"pump"> | Played<"chicken">> = {
  es: ({ settlement: { survived, fell } }) =>
    fell ? `Perdiste en el paso ${survived + 1}` : `Superaste ${count(survived, "paso", "pasos")} y cobraste`,
  en: ({ settlement: { survived, fell } }) =>
    fell
      ? `You lost at step ${survived + 1}`
      : `You survived ${count(survived, "step", "steps")} and cashed out`,
};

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

function chipsEs(bet: ChipBet, f: Format): string {
  const { places, won } = backed(bet);
  if (places.length === 1) return `tu apuesta era «${f.term(at(places, 0))}»`;
  return `${won === 0 ? "no ganaste ninguna" : `ganaste ${won}`} de tus ${places.length} apuestas`;
}

function chipsEn(bet: ChipBet, f: Format): string {
  const { places, won } = backed(bet);
  if (places.length === 1) return `your bet was “${f.term(at(places, 0))}”`;
  return `you won ${won || "none"} of your ${places.length} bets`;
}

const STORIES: { readonly [Id in Told]: Story<Played<Id>> } = {
  dice: DICE_STORY,
  primedice: {
    es: ({ outcome, choices }, f) =>
      `Salió ${f.cents(outcome.roll)} y ganabas ${choices.condition === "rollOutside" ? "fuera del tramo " : ""}entre ${ranges(choices, f, "y").join(", o entre ")}`,
    en: ({ outcome, choices }, f) =>
      `The roll was ${f.cents(outcome.roll)} and you needed ${choices.condition === "rollOutside" ? "outside" : "between"} ${ranges(choices, f, "and").join(", or between ")}`,
  },
  limbo: {
    es: ({ outcome, choices }, f) =>
      `Salió ${f.multiplier(outcome.multiplier)} y tu objetivo era ${f.multiplier(choices.target)}`,
    en: ({ outcome, choices }, f) =>
      `The result was ${f.multiplier(outcome.multiplier)} and your target ${f.multiplier(choices.target)}`,
  },
  crash: ROUND,
  slide: ROUND,
  drill: {
    es: ({ outcome, choices: { pick, target } }, f) =>
      `Tu taladro llegó a ${f.multiplier(at(outcome.multipliers, pick))} y tu objetivo era ${f.multiplier(target)}`,
    en: ({ outcome, choices: { pick, target } }, f) =>
      `Your drill reached ${f.multiplier(at(outcome.multipliers, pick))} and your target was ${f.multiplier(target)}`,
  },
  keno: {
    es: ({ choices, settlement }, f) =>
      `Acertaste ${settlement.caught} de ${count(choices.picks.length, "número", "números")}, con riesgo ${f.term(choices.risk)}`,
    en: ({ choices, settlement }, f) =>
      `You hit ${settlement.caught} of ${count(choices.picks.length, "number", "numbers")}, at ${f.term(choices.risk)} risk`,
  },
  bars: {
    es: ({ outcome, choices: { picks } }, f) =>
      `${picks.length === 1 ? "Tu casilla muestra" : "Tus casillas muestran"} ${f.list(picks.map((tile) => f.multiplier(at(outcome.multipliers, tile))))}`,
    en: ({ outcome, choices: { picks } }, f) =>
      `${picks.length === 1 ? "Your tile shows" : "Your tiles show"} ${f.list(picks.map((tile) => f.multiplier(at(outcome.multipliers, tile))))}`,
  },
  mines: {
    es: ({ choices, settlement: { survived, fell } }) =>
      fell
        ? `Abriste la casilla ${choices.picks[survived]}, que tenía una mina`
        : `Abriste ${count(survived, "casilla", "casillas")} sin mina y cobraste`,
    en: ({ choices, settlement: { survived, fell } }) =>
      fell
        ? `You opened tile ${choices.picks[survived]}, which held a mine`
        : `You opened ${count(survived, "safe tile", "safe tiles")} and cashed out`,
  },
  "dragon-tower": {
    es: ({ settlement: { survived, fell } }) =>
      fell
        ? `En el nivel ${survived + 1}, tu casilla no tenía huevo`
        : `Subiste ${count(survived, "nivel", "niveles")} y cobraste`,
    en: ({ settlement: { survived, fell } }) =>
      fell
        ? `On level ${survived + 1}, your tile had no egg`
        : `You climbed ${count(survived, "level", "levels")} and cashed out`,
  },
  moles: {
    es: ({ settlement: { survived, fell } }) =>
      fell
        ? `En la ronda ${survived + 1}, tu agujero estaba vacío`
        : `Diste a ${count(survived, "topo", "topos")} y cobraste`,
    en: ({ settlement: { survived, fell } }) =>
      fell
        ? `In round ${survived + 1}, your hole was empty`
        : `You hit ${count(survived, "mole", "moles")} and cashed out`,
  },
  pump: RUN,
  chicken: RUN,
  snakes: {
    es: ({ settlement: { held, multiplier } }) =>
      multiplier === 0
        ? `La tirada ${held.length} cayó en una serpiente`
        : `Hiciste ${count(held.length, "tirada", "tiradas")} sin serpiente y cobraste`,
    en: ({ settlement: { held, multiplier } }) =>
      multiplier === 0
        ? `Roll ${held.length} landed on a snake`
        : `You made ${count(held.length, "roll", "rolls")} with no snake and cashed out`,
  },
  flip: {
    es: ({ outcome, choices, settlement: { survived, fell } }, f) =>
      fell
        ? `En el lanzamiento ${survived + 1} dijiste ${f.term(at(choices.guesses, survived))} y salió ${f.term(at(outcome.flips, survived))}`
        : `Acertaste ${count(survived, "lanzamiento", "lanzamientos")} y cobraste`,
    en: ({ outcome, choices, settlement: { survived, fell } }, f) =>
      fell
        ? `On flip ${survived + 1} you called ${f.term(at(choices.guesses, survived))} and it landed ${f.term(at(outcome.flips, survived))}`
        : `You called ${count(survived, "flip", "flips")} right and cashed out`,
  },
  "rock-paper-scissors": {
    es: ({ outcome, choices, settlement: { bouts } }, f) =>
      bouts.includes("loss")
        ? `En la ronda ${bouts.length} sacaste ${f.term(at(choices.guesses, bouts.length - 1))} y la casa, ${f.term(at(outcome.hands, bouts.length - 1))}`
        : `Cobraste tras ${count(countOf(bouts, "win"), "victoria", "victorias")} y ${count(countOf(bouts, "draw"), "empate", "empates")}`,
    en: ({ outcome, choices, settlement: { bouts } }, f) =>
      bouts.includes("loss")
        ? `In round ${bouts.length} you played ${f.term(at(choices.guesses, bouts.length - 1))} and the house ${f.term(at(outcome.hands, bouts.length - 1))}`
        : `You cashed out after ${count(countOf(bouts, "win"), "win", "wins")} and ${count(countOf(bouts, "draw"), "draw", "draws")}`,
  },
  hilo: {
    es({ choices, settlement: { turns, survived, fell } }, f) {
      const last = turns.at(-1);
      if (last && fell)
        return `Sobre ${f.term(last.shown)} dijiste «${f.term(last.guess)}» y salió ${f.term(last.card)}`;
      if (survived > 0) return `Acertaste ${count(survived, "carta", "cartas")} y cobraste`;
      return `La carta a la vista es ${f.term(last?.card ?? choices.start)}, y aún no has apostado sobre ninguna`;
    },
    en({ choices, settlement: { turns, survived, fell } }, f) {
      const last = turns.at(-1);
      if (last && fell)
        return `On ${f.term(last.shown)} you said “${f.term(last.guess)}” and ${f.term(last.card)} came`;
      if (survived > 0) return `You guessed ${count(survived, "card", "cards")} right and cashed out`;
      return `The card showing is ${f.term(last?.card ?? choices.start)}, and you have made no guess yet`;
    },
  },
  blackjack: {
    es: ({ settlement }, f) => tellRound(settlement, f, "es"),
    en: ({ settlement }, f) => tellRound(settlement, f, "en"),
  },
  "video-poker": {
    es: ({ choices: { holds }, settlement: { made } }, f) =>
      `${holds.length === 0 ? "No conservaste ninguna carta" : `Conservaste ${count(holds.length, "carta", "cartas")}`} y ${made === "none" ? "no ligaste nada" : `ligaste ${f.term(made)}`}`,
    en: ({ choices: { holds }, settlement: { made } }, f) =>
      `You held ${holds.length === 0 ? "no card" : count(holds.length, "card", "cards")} and made ${f.term(made)}`,
  },
  roulette: {
    es: ({ outcome, ...bet }, f) => `La bola cayó en el ${outcome.pocket}, y ${chipsEs(bet, f)}`,
    en: ({ outcome, ...bet }, f) => `The ball landed on ${outcome.pocket}, and ${chipsEn(bet, f)}`,
  },
  baccarat: {
    es: ({ outcome, ...bet }, f) =>
      `El jugador sumó ${baccaratTotal(outcome.player)} y la banca ${baccaratTotal(outcome.banker)}; ${chipsEs(bet, f)}`,
    en: ({ outcome, ...bet }, f) =>
      `The player made ${baccaratTotal(outcome.player)} and the banker ${baccaratTotal(outcome.banker)}; ${chipsEn(bet, f)}`,
  },
  zoo: {
    es: ({ outcome, ...bet }, f) => `Salieron ${f.list(outcome.animals.map(f.term))}; ${chipsEs(bet, f)}`,
    en: ({ outcome, ...bet }, f) => `It drew ${f.list(outcome.animals.map(f.term))}; ${chipsEn(bet, f)}`,
  },
  diamonds: {
    es: ({ outcome }, f) => `Entre las gemas hay ${f.term(nameOfGems(outcome.gems))}`,
    en: ({ outcome }, f) => `The gems make ${f.term(nameOfGems(outcome.gems))}`,
  },
};

/** For code that treats all games alike. */
export function storyOfGame(id: GameId): AnyStory | undefined {
  const stories: Partial<Record<GameId, object>> = STORIES;
  return stories[id] as AnyStory | undefined;
}
