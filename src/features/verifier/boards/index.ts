import type { GameId } from "../../../engine/games/registry.ts";
import { baccaratPanel } from "./baccarat.tsx";
import { barsPanel } from "./bars.tsx";
import { blackjackPanel } from "./blackjack.tsx";
import { casesPanel } from "./cases.tsx";
import { dartsPanel } from "./darts.tsx";
import { diamondsPanel } from "./diamonds.tsx";
import { dicePanel, primedicePanel } from "./dice.tsx";
import { dragonTowerPanel } from "./dragon-tower.tsx";
import { chickenPanel, pumpPanel } from "./hazard-run.tsx";
import { hiloPanel } from "./hilo.tsx";
import { kenoPanel } from "./keno.tsx";
import { locksPanel } from "./locks.tsx";
import { minesPanel } from "./mines.tsx";
import { molesPanel } from "./moles.tsx";
import type { Panel } from "./panel.ts";
import { plinkoPanel } from "./plinko.tsx";
import { packsPanel, tarotPanel } from "./prize-cards.tsx";
import { roulettePanel } from "./roulette.tsx";
import { blueSamuraiPanel, reelsPanel } from "./slots.tsx";
import { snakesPanel } from "./snakes.tsx";
import { flipPanel, rockPaperScissorsPanel } from "./streaks.tsx";
import { crashPanel, drillPanel, limboPanel, slidePanel } from "./targets.tsx";
import { videoPokerPanel } from "./video-poker.tsx";
import { wheelPanel } from "./wheel.tsx";
import { zooPanel } from "./zoo.tsx";

export const PANELS: { readonly [Id in GameId]: Panel<Id> } = {
  dice: dicePanel,
  primedice: primedicePanel,
  limbo: limboPanel,
  roulette: roulettePanel,
  wheel: wheelPanel,
  plinko: plinkoPanel,
  keno: kenoPanel,
  mines: minesPanel,
  moles: molesPanel,
  pump: pumpPanel,
  chicken: chickenPanel,
  "dragon-tower": dragonTowerPanel,
  flip: flipPanel,
  snakes: snakesPanel,
  "rock-paper-scissors": rockPaperScissorsPanel,
  diamonds: diamondsPanel,
  blackjack: blackjackPanel,
  hilo: hiloPanel,
  baccarat: baccaratPanel,
  "video-poker": videoPokerPanel,
  bars: barsPanel,
  cases: casesPanel,
  tarot: tarotPanel,
  packs: packsPanel,
  darts: dartsPanel,
  drill: drillPanel,
  crash: crashPanel,
  slide: slidePanel,
  zoo: zooPanel,
  "scarab-spin": reelsPanel,
  "tome-of-life": reelsPanel,
  "blue-samurai": blueSamuraiPanel,
  locks: locksPanel,
};
