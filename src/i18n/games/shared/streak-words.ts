import { bilingual } from "../../bilingual.ts";

/** How one turn of a run of calls went. */
export const turnWords = bilingual(
  { win: "ganas", draw: "empate", loss: "pierdes", eachCall: "Un toque por cada ronda, antes de cobrar" },
  { win: "won", draw: "draw", loss: "lost", eachCall: "One tap for each round, before cashing out" },
);
