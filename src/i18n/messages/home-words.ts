import { bilingual } from "../bilingual.ts";

/** For a visitor who has never heard of seeds. */
export const homeWords = bilingual(
  {
    title: "¿Te hizo trampa el casino?",
    lead: "Cotejo comprueba tus apuestas de Stake y te dice lo que cuesta jugar. No pide cuenta ni envía tus datos.",
    bet: "¿Fue limpia esta apuesta?",
    history: {
      question: "¿Hubo trampa, y cuánto he perdido?",
      open: "Revisar mi historial",
      example: "Ver uno de ejemplo",
      how: "Con el archivo de apuestas que descargas de Stake. No hacen falta semillas para empezar.",
    },
    cost: {
      question: "¿Cuánto me va a costar?",
      simulator: "Simular apuestas",
      pages: {
        "estimador-rtp": "Costo de tragamonedas",
        volatilidad: "Cuánto dura el saldo",
        bono: "Qué exige un bono",
      },
      how: "Mira cómo suele acabar tu forma de apostar, una tragamonedas o un bono.",
    },
  },
  {
    title: "Did the casino cheat you?",
    lead: "Cotejo checks your Stake bets and tells you what playing costs. No account, and your data goes to nobody.",
    bet: "Was this bet fair?",
    history: {
      question: "Was I cheated, and what have I lost?",
      open: "Check my history",
      example: "See a sample",
      how: "With the bet archive that you download from Stake. You need no seeds to start.",
    },
    cost: {
      question: "What will it cost me?",
      simulator: "Simulate my bets",
      pages: {
        "estimador-rtp": "What a slot costs",
        volatilidad: "How long a balance lasts",
        bono: "What a bonus asks",
      },
      how: "See how your way of betting, a slot or a bonus tends to end.",
    },
  },
);
