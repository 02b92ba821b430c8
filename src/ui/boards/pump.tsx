import { PUMP_COURSE } from "../../engine/games/steps/pump.ts";
import { hazardBoard } from "./parts/hazard-run-board.tsx";

export const { Board, Picker } = hazardBoard(PUMP_COURSE, "balloon");
