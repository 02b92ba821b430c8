import { pump } from "../../../games/steps/pump.ts";
import { hazardRunDecoder } from "./shared/hazard-run-decoder.ts";

export const pumpDecoder = hazardRunDecoder(pump, "statePump");
