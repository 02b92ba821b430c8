import { defineWords } from "./game-words.ts";
import { asList, counted, inGroups } from "./shared/phrases.ts";

export const molesWords = defineWords(
  "moles",
  {
    intro:
      "Las semillas esconden los topos de todas las rondas antes de empezar. Cada acierto sube el premio; con un agujero vacío lo pierdes.",
    rule: "En cada ronda, una fracción por topo saca un agujero de una lista nueva del 0 al 6.",
    result: ({ rounds: [first = []] }, f) =>
      `En la primera ronda hay topo en ${first.length === 1 ? "el agujero" : "los agujeros"} ${asList(first, f)}`,
    inFull: ({ rounds }) => `Topos por ronda: ${inGroups(rounds)}`,
    story: ({ settlement: { survived, fell } }) =>
      fell
        ? `En la ronda ${survived + 1}, tu agujero estaba vacío`
        : `Diste a ${counted(survived, "topo", "topos")} y cobraste`,
    unconfirmed: "dónde queda cada agujero en la pantalla",
    fields: { moles: "Topos" },
    board: {
      hole: (round: number, hole: number) => `Ronda ${round}, agujero ${hole}`,
      mole: "topo",
      empty: "vacío",
      help: "Cada fila es una ronda: toca el agujero que golpeaste. No sabemos qué lugar ocupa cada uno en la pantalla del juego.",
    },
  },
  {
    intro:
      "The seeds hide every round's moles before you start. Each hit raises the prize; an empty hole loses it.",
    rule: "In each round, one float per mole takes a hole from a fresh list of 0 to 6.",
    result: ({ rounds: [first = []] }, f) =>
      `The first round has ${first.length === 1 ? "a mole in hole" : "moles in holes"} ${asList(first, f)}`,
    inFull: ({ rounds }) => `Moles by round: ${inGroups(rounds)}`,
    story: ({ settlement: { survived, fell } }) =>
      fell
        ? `In round ${survived + 1}, your hole was empty`
        : `You hit ${counted(survived, "mole", "moles")} and cashed out`,
    unconfirmed: "where each hole lies on screen",
    fields: { moles: "Moles" },
    board: {
      hole: (round, hole) => `Round ${round}, hole ${hole}`,
      mole: "mole",
      empty: "empty",
      help: "Each row is a round: tap the hole you struck. We do not know where each sits on the game's screen.",
    },
  },
);
