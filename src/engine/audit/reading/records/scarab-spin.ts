import { scarabSpin } from "../../../games/slots/reel-slots.ts";
import { reelsDecoder } from "./shared/reels-decoder.ts";

export const scarabSpinDecoder = reelsDecoder(scarabSpin, "stateSlots");
