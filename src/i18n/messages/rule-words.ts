import type { Action, BetKind, CountTest, MoneyKind, MoneyTest } from "../../engine/simulator/rules.ts";
import { bilingual } from "../bilingual.ts";

interface RuleWords {
  title: string;
  order: string;
  rule(number: number): string;
  parts: Record<"when" | "kind" | "test" | "count" | "action" | "amount", string>;
  /** How a rule's sentence begins. */
  openings: Record<CountTest | MoneyKind, string>;
  bets: Record<BetKind, readonly [one: string, several: string]>;
  tests: Record<MoneyTest, string>;
  /** What goes before the figure, and after it. */
  actions: Record<Action, readonly [before: string, after?: string]>;
  add: string;
  remove(number: number): string;
  clear: string;
  saved: Record<"title" | "label" | "help" | "file" | "choose" | "inWords", string> & {
    taken(name: string): string;
  };
}

export const ruleWords = bilingual<RuleWords>(
  {
    title: "Ver o cambiar las reglas",
    order: "Tras cada apuesta actúan, en este orden, todas las que se cumplan.",
    rule: (number) => `Regla ${number}`,
    parts: {
      when: "Cuándo",
      kind: "Qué se cuenta",
      test: "Comparación",
      count: "Cifra de la condición",
      action: "Qué hace",
      amount: "Cifra de la acción",
    },
    openings: {
      every: "Tras cada",
      everyStreakOf: "Tras cada racha de",
      firstStreakOf: "Al llegar una racha a",
      streakGreaterThan: "En racha de más de",
      streakLowerThan: "En racha de menos de",
      loss: "Si la pérdida",
      profit: "Si la ganancia",
      balance: "Si el saldo",
    },
    bets: { lose: ["perdida", "perdidas"], win: ["ganada", "ganadas"], bet: ["apuesta", "apuestas"] },
    tests: {
      greaterThan: "pasa de",
      greaterThanOrEqualTo: "llega a",
      lowerThan: "es menor que",
      lowerThanOrEqualTo: "no pasa de",
    },
    actions: {
      increaseByPercentage: ["sube la apuesta un", "%"],
      decreaseByPercentage: ["baja la apuesta un", "%"],
      addToAmount: ["suma a la apuesta"],
      subtractFromAmount: ["resta a la apuesta"],
      setAmount: ["pon la apuesta en"],
      resetAmount: ["vuelve a la primera apuesta"],
      stop: ["deja de jugar"],
      increaseWinChanceBy: ["sube la probabilidad un", "%"],
      decreaseWinChanceBy: ["baja la probabilidad un", "%"],
      addToWinChance: ["suma a la probabilidad", "puntos"],
      subtractFromWinChance: ["resta a la probabilidad", "puntos"],
      setWinChance: ["pon la probabilidad en", "%"],
      resetWinChance: ["vuelve a la primera probabilidad"],
      switchOverUnder: ["cambia de lado"],
    },
    add: "Añadir una regla",
    remove: (number) => `Quitar la regla ${number}`,
    clear: "Borrar estas reglas",
    saved: {
      title: "Usar una estrategia guardada en Stake",
      label: "Pega aquí su texto, o suelta el archivo",
      help: "Es el JSON de las estrategias de apuesta automática. Su formato lo conocemos por terceros: revisa las reglas después.",
      inWords: "Si la tienes en palabras, escribe sus reglas arriba, en «Ver o cambiar las reglas».",
      file: "Elegir un archivo",
      choose: "Hay varias. ¿Cuál quieres simular?",
      taken: (name) => `Reglas leídas${name ? `: «${name}»` : ""}. Están arriba.`,
    },
  },
  {
    title: "See or change the rules",
    order: "After each bet, every rule that holds acts, in this order.",
    rule: (number) => `Rule ${number}`,
    parts: {
      when: "When",
      kind: "What is counted",
      test: "Comparison",
      count: "The condition's figure",
      action: "What it does",
      amount: "The action's figure",
    },
    openings: {
      every: "After every",
      everyStreakOf: "After every streak of",
      firstStreakOf: "When a streak reaches",
      streakGreaterThan: "In a streak of over",
      streakLowerThan: "In a streak of under",
      loss: "If the loss",
      profit: "If the profit",
      balance: "If the balance",
    },
    bets: { lose: ["loss", "losses"], win: ["win", "wins"], bet: ["bet", "bets"] },
    tests: {
      greaterThan: "is above",
      greaterThanOrEqualTo: "is at least",
      lowerThan: "is below",
      lowerThanOrEqualTo: "is at most",
    },
    actions: {
      increaseByPercentage: ["raise the stake", "%"],
      decreaseByPercentage: ["lower the stake", "%"],
      addToAmount: ["add to the stake"],
      subtractFromAmount: ["take from the stake"],
      setAmount: ["set the stake to"],
      resetAmount: ["go back to the first stake"],
      stop: ["stop playing"],
      increaseWinChanceBy: ["raise the win chance", "%"],
      decreaseWinChanceBy: ["lower the win chance", "%"],
      addToWinChance: ["add to the win chance", "points"],
      subtractFromWinChance: ["take from the win chance", "points"],
      setWinChance: ["set the win chance to", "%"],
      resetWinChance: ["go back to the first win chance"],
      switchOverUnder: ["switch sides"],
    },
    add: "Add a rule",
    remove: (number) => `Remove rule ${number}`,
    clear: "Clear these rules",
    saved: {
      title: "Use a strategy saved on Stake",
      label: "Paste its text here, or drop the file",
      help: "This is the JSON of the autobet strategies. We know its format from third parties: check the rules afterwards.",
      inWords: "If you have it in words, enter its rules above, under “See or change the rules”.",
      file: "Choose a file",
      choose: "There are several. Which shall be simulated?",
      taken: (name) => `Rules read${name ? `: “${name}”` : ""}. They are above.`,
    },
  },
);
