import { bilingual } from "../bilingual.ts";

/** By region. docs/publishing.md says where each was found, and asks that they be confirmed before a release. */
export const HELP_LINES = {
  MX: { name: "Línea de la Vida", phone: "800 911 2000" },
  AR: { name: "Línea", phone: "0800-444-4000" },
  CO: { name: "Línea", phone: "106" },
  CL: { name: "Salud Responde", phone: "600 360 7777" },
  PE: { name: "Línea", phone: "113" },
  ES: { name: "FEJAR", phone: "900 200 225" },
  GB: { name: "GamCare", phone: "0808 8020 133" },
  CA: { name: "ConnexOntario", phone: "1-866-531-2600" },
  US: { name: "National Council on Problem Gambling", site: "https://www.ncpgambling.org/" },
} as const;

export type HelpRegion = keyof typeof HELP_LINES;

export const helpWords = bilingual(
  {
    adults: "El juego es solo para mayores de edad. Si te está haciendo daño, pide ayuda:",
    anywhere: { name: "Gambling Therapy", site: "https://www.gamblingtherapy.org/es/" },
    others: "Ayuda en otros países",
    what: {
      anywhere: "Cualquier país: apoyo por internet",
      MX: "México: adicciones y salud mental",
      AR: "Provincia de Buenos Aires: problemas de juego",
      CO: "Bogotá: salud mental",
      CL: "Chile: orientación general de salud",
      PE: "Perú, opción 5: salud mental",
      ES: "España: problemas de juego",
      GB: "Gran Bretaña: problemas de juego",
      CA: "Ontario: problemas de juego",
      US: "Estados Unidos: su web da el teléfono",
    },
  },
  {
    adults: "Gambling is for adults only. If it is doing you harm, ask for help:",
    anywhere: { name: "Gambling Therapy", site: "https://www.gamblingtherapy.org/" },
    others: "Help in other countries",
    what: {
      anywhere: "Any country: support online",
      MX: "Mexico: addictions and mental health",
      AR: "Buenos Aires province: problem gambling",
      CO: "Bogotá: mental health",
      CL: "Chile: general health advice",
      PE: "Peru, option 5: mental health",
      ES: "Spain: problem gambling",
      GB: "Great Britain: problem gambling",
      CA: "Ontario: problem gambling",
      US: "United States: its site gives the number",
    },
  },
);
