import type { HoldKind } from "../../engine/games/cards/video-poker-review.ts";
import { at } from "../../engine/lists.ts";
import type { Language } from "../bilingual.ts";
import { bilingual } from "../bilingual.ts";
import type { SharedWording } from "./game-words.ts";
import { defineWords } from "./game-words.ts";
import { cardSigns, counted } from "./shared/phrases.ts";

const HOLDS = bilingual(
  {
    kept: (hold: string) => `conservaste ${hold}`,
    keptNothing: "lo descartaste todo",
    keep: (hold: string) => `conservar ${hold}`,
    keepNothing: "descartarlo todo",
    keepOthers: "conservar otras",
    kinds: {
      madeHand: "una mano ya hecha",
      highPair: "una pareja alta",
      lowPair: "una pareja baja",
      groups: "dos parejas, un trío o un póquer",
      groupAndMore: "cartas iguales junto con otras",
      suited: "cartas de un mismo palo",
      highCards: "cartas altas",
      run: "parte de una escalera",
      loose: "cartas sueltas",
    } satisfies Record<Exclude<HoldKind, "nothing">, string>,
  },
  {
    kept: (hold) => `you held ${hold}`,
    keptNothing: "you discarded everything",
    keep: (hold) => `hold ${hold}`,
    keepNothing: "discard everything",
    keepOthers: "hold other cards",
    kinds: {
      madeHand: "a made hand",
      highPair: "a high pair",
      lowPair: "a low pair",
      groups: "two pairs, or three or four of a kind",
      groupAndMore: "matching cards along with others",
      suited: "cards of one suit",
      highCards: "high cards",
      run: "part of a straight",
      loose: "unrelated cards",
    },
  },
);

function decisionWords(language: Language): NonNullable<SharedWording<"video-poker">["decisions"]> {
  const words = HOLDS[language];
  const nameOf = (kind: string): string => words.kinds[kind as keyof typeof words.kinds];
  return {
    made: ([made = "nothing"]) => (made === "nothing" ? words.keptNothing : words.kept(nameOf(made))),
    best([made, best = "nothing"]) {
      if (best === "nothing") return words.keepNothing;
      return best === made ? words.keepOthers : words.keep(nameOf(best));
    },
    move(places, { hand }, f) {
      const cards = (places as readonly number[]).map((place) => at(hand, place));
      return cards.length > 0 ? words.keep(cardSigns(cards, f)) : words.keepNothing;
    },
  };
}

export const videoPokerWords = defineWords(
  "video-poker",
  {
    intro:
      "Las semillas barajan las 52 cartas antes de repartir, así que los reemplazos ya están fijados. Cobras según tu mano final.",
    rule: "Cada fracción saca una carta de una sola baraja ordenada. Las cinco primeras son la mano, y las cinco siguientes reemplazan los descartes de izquierda a derecha.",
    result: ({ hand }, f) => `La mano inicial es ${cardSigns(hand, f)}`,
    story: ({ choices: { holds }, settlement: { made } }, f) =>
      `${holds.length === 0 ? "No conservaste ninguna carta" : `Conservaste ${counted(holds.length, "carta", "cartas")}`} y ${made === "none" ? "no ligaste nada" : `ligaste ${f.term(made)}`}`,
    decisions: decisionWords("es"),
    rtp: "Conservando siempre las mejores cartas posibles.",
    unconfirmed: "que A-2-3-4-5 cuente como escalera",
    fields: { holds: "Cartas conservadas" },
    terms: {
      royalFlush: "escalera real",
      straightFlush: "escalera de color",
      fourOfAKind: "póquer",
      fullHouse: "full",
      flush: "color",
      straight: "escalera",
      threeOfAKind: "trío",
      twoPair: "doble pareja",
      onePair: "pareja de jotas o mejor",
      none: "nada",
    },
    board: {
      holdHelp: "Mano inicial: toca las que conservaste",
      held: "fija",
      heldNone: "No conservé ninguna",
      replacements: "Reemplazos, en orden",
      final: "Mano final",
    },
  },
  {
    intro:
      "The seeds shuffle all 52 cards before the deal, so the replacements are fixed already. Your final hand decides the prize.",
    rule: "Each float takes a card from a single ordered deck. The first five are the hand, and the next five replace discards from left to right.",
    result: ({ hand }, f) => `The hand dealt is ${cardSigns(hand, f)}`,
    story: ({ choices: { holds }, settlement: { made } }, f) =>
      `You held ${holds.length === 0 ? "no card" : counted(holds.length, "card", "cards")} and made ${f.term(made)}`,
    decisions: decisionWords("en"),
    rtp: "With the best possible hold every time.",
    unconfirmed: "that A-2-3-4-5 counts as a straight",
    fields: { holds: "Cards held" },
    terms: {
      royalFlush: "royal flush",
      straightFlush: "straight flush",
      fourOfAKind: "four of a kind",
      fullHouse: "full house",
      flush: "flush",
      straight: "straight",
      threeOfAKind: "three of a kind",
      twoPair: "two pairs",
      onePair: "jacks or better",
      none: "nothing",
    },
    board: {
      holdHelp: "Dealt: tap the cards you held",
      held: "held",
      heldNone: "I held none",
      replacements: "Replacements, in order",
      final: "Final hand",
    },
  },
);
