import { at, countOf } from "../../engine/lists.ts";
import { defineWords } from "./game-words.ts";
import { counted, firstFive } from "./shared/phrases.ts";

export const rockPaperScissorsWords = defineWords(
  "rock-paper-scissors",
  {
    intro:
      "Las semillas fijan las manos de la casa antes de que elijas. Ganar sube el premio, empatar lo deja igual, y con una derrota lo pierdes.",
    rule: "Una fracción por ronda elige piedra, papel o tijera. Damos por hecho que es la mano de la casa y que un empate gasta una ronda.",
    result: ({ hands }, f) => `La casa saca ${firstFive(hands, f)}`,
    story: ({ outcome, choices, settlement: { turns } }, f) =>
      turns.includes("loss")
        ? `En la ronda ${turns.length} sacaste ${f.term(at(choices.guesses, turns.length - 1))} y la casa, ${f.term(at(outcome.hands, turns.length - 1))}`
        : `Cobraste tras ${counted(countOf(turns, "win"), "victoria", "victorias")} y ${counted(countOf(turns, "draw"), "empate", "empates")}`,
    unconfirmed: "que la mano sorteada sea la de la casa, y las rondas posteriores a la 20",
    fields: { rounds: "Rondas" },
    terms: { rock: "piedra", paper: "papel", scissors: "tijera" },
    board: { question: (round: number) => `Ronda ${round}: ¿qué sacaste?` },
  },
  {
    intro:
      "The seeds fix the house's hands before you choose. A win raises the prize, a draw keeps it, and a defeat loses it.",
    rule: "One float per round picks rock, paper or scissors. We take it that this is the house's hand, and that a tie uses up a round.",
    result: ({ hands }, f) => `The house plays ${firstFive(hands, f)}`,
    story: ({ outcome, choices, settlement: { turns } }, f) =>
      turns.includes("loss")
        ? `In round ${turns.length} you played ${f.term(at(choices.guesses, turns.length - 1))} and the house ${f.term(at(outcome.hands, turns.length - 1))}`
        : `You cashed out after ${counted(countOf(turns, "win"), "win", "wins")} and ${counted(countOf(turns, "draw"), "draw", "draws")}`,
    unconfirmed: "that the hand drawn is the house's, and rounds after the 20th",
    fields: { rounds: "Rounds" },
    terms: { rock: "rock", paper: "paper", scissors: "scissors" },
    board: { question: (round) => `Round ${round}: what did you play?` },
  },
);
