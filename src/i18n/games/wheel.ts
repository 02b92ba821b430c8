import { defineWords } from "./game-words.ts";

export const wheelWords = defineWords(
  "wheel",
  {
    intro: "Las semillas deciden dónde se detiene la rueda, y cobras lo que marca ese segmento.",
    rule: "Una fracción elige un segmento, contando desde 0. El riesgo decide cuánto paga cada uno.",
    result: ({ segment, multiplier }, f) => `Paga ${f.multiplier(multiplier)}, en el segmento ${segment}`,
    fields: { segments: "Segmentos" },
  },
  {
    intro: "The seeds decide where the wheel stops, and you are paid what that segment shows.",
    rule: "One float picks a segment, counting from 0. The risk decides what each one pays.",
    result: ({ segment, multiplier }, f) => `Pays ${f.multiplier(multiplier)}, on segment ${segment}`,
    fields: { segments: "Segments" },
  },
);
