import type { GameId } from "../../../engine/games/registry.ts";
import { BaccaratBoard } from "./baccarat.tsx";
import { BarsBoard } from "./bars.tsx";
import { BlackjackBoard } from "./blackjack.tsx";
import type { Board } from "./board.ts";
import { CasesBoard } from "./cases.tsx";
import { DartsBoard } from "./darts.tsx";
import { DiamondsBoard } from "./diamonds.tsx";
import { DiceBoard, PrimediceBoard } from "./dice.tsx";
import { DragonTowerBoard } from "./dragon-tower.tsx";
import { DrillBoard } from "./drill.tsx";
import { ChickenBoard, PumpBoard } from "./hazard-run.tsx";
import { HiloBoard } from "./hilo.tsx";
import { KenoBoard } from "./keno.tsx";
import { LocksBoard } from "./locks.tsx";
import { MinesBoard } from "./mines.tsx";
import { MolesBoard } from "./moles.tsx";
import { PlinkoBoard } from "./plinko.tsx";
import { PacksBoard, TarotBoard } from "./prize-cards.tsx";
import { RouletteBoard } from "./roulette.tsx";
import { BlueSamuraiBoard, ReelsBoard } from "./slots.tsx";
import { SnakesBoard } from "./snakes.tsx";
import { FlipBoard, RockPaperScissorsBoard } from "./streaks.tsx";
import { CrashBoard, LimboBoard, SlideBoard } from "./targets.tsx";
import { VideoPokerBoard } from "./video-poker.tsx";
import { WheelBoard } from "./wheel.tsx";
import { ZooBoard } from "./zoo.tsx";

export const BOARDS: { readonly [Id in GameId]: Board<Id> } = {
  dice: DiceBoard,
  primedice: PrimediceBoard,
  limbo: LimboBoard,
  roulette: RouletteBoard,
  wheel: WheelBoard,
  plinko: PlinkoBoard,
  keno: KenoBoard,
  mines: MinesBoard,
  moles: MolesBoard,
  pump: PumpBoard,
  chicken: ChickenBoard,
  "dragon-tower": DragonTowerBoard,
  flip: FlipBoard,
  snakes: SnakesBoard,
  "rock-paper-scissors": RockPaperScissorsBoard,
  diamonds: DiamondsBoard,
  blackjack: BlackjackBoard,
  hilo: HiloBoard,
  baccarat: BaccaratBoard,
  "video-poker": VideoPokerBoard,
  bars: BarsBoard,
  cases: CasesBoard,
  tarot: TarotBoard,
  packs: PacksBoard,
  darts: DartsBoard,
  drill: DrillBoard,
  crash: CrashBoard,
  slide: SlideBoard,
  zoo: ZooBoard,
  "scarab-spin": ReelsBoard,
  "tome-of-life": ReelsBoard,
  "blue-samurai": BlueSamuraiBoard,
  locks: LocksBoard,
};
