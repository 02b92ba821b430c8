import { chicken } from "../../../games/steps/chicken.ts";
import { hazardRunDecoder } from "./shared/hazard-run-decoder.ts";

export const chickenDecoder = hazardRunDecoder(chicken, "stateChicken");
