import { CHICKEN_COURSE } from "../../engine/games/steps/chicken.ts";
import { hazardBoard } from "./parts/hazard-run-board.tsx";

export const { Board, Picker } = hazardBoard(CHICKEN_COURSE, "chicken");
