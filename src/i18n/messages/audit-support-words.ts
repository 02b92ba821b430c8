import { bilingual } from "../bilingual.ts";

/** The message to the operator's support, and the card that offers it. */
export const supportWords = bilingual(
  {
    card: {
      title: "Para enviar o guardar",
      write: "Escribir al soporte",
      message: "Mensaje listo para enviar",
      help: "Léelo y cambia lo que quieras. Adjunta tus archivos originales y, si hay hallazgos, su descarga.",
      copy: "Copiar el mensaje",
      restore: "Deshacer mis cambios",
      outdated: "El informe ha cambiado desde que editaste este mensaje.",
      nothingToAsk: "No hay hallazgos ni datos que pedir.",
    },
    greeting:
      "Hola:\n\nHe revisado mi archivo de apuestas con un verificador independiente y les agradecería su ayuda.",
    findings:
      "Según mi archivo, estas apuestas no coinciden con las semillas y las reglas publicadas. ¿Podrían buscarlas por su identificador en sus registros y explicarme la diferencia?",
    dispute: (recorded: string, expected: string) => `El archivo dice ${recorded}, y obtengo ${expected}.`,
    moreFindings: (count: string) => `Hay ${count} más en el archivo de hallazgos adjunto.`,
    seeds: "Una vez rotadas, ¿podrían facilitarme las semillas del servidor que corresponden a estos hashes?",
    moreSeeds: (count: string) => `Hay ${count} hashes más en el archivo adjunto.`,
    rounds:
      "En Crash y Slide, el archivo no incluye el hash ni el multiplicador de cada ronda. ¿Podrían enviarme ambos para las rondas en las que aposté? Su número figura en el archivo como «seedNumber».",
    studios:
      "En los juegos de otros estudios, ¿podrían enviarme el registro del proveedor de mis rondas (figuran como «roundId») e indicarme con qué versión de RTP ofrecían cada juego en esas fechas?",
    farewell: "Muchas gracias. Un saludo.",
  },
  {
    card: {
      title: "To send or save",
      write: "Write to support",
      message: "A message ready to send",
      help: "Read it, and change whatever you like. Attach your original files and, if there are findings, their download.",
      copy: "Copy the message",
      restore: "Undo my changes",
      outdated: "The report has changed since you edited this message.",
      nothingToAsk: "There are no findings, and nothing to ask for.",
    },
    greeting:
      "Hello,\n\nI have checked my bet archive with an independent verifier, and would be grateful for your help.",
    findings:
      "According to my archive, these bets do not match the seeds and the published rules. Could you look up their ids in your records, and explain the difference?",
    dispute: (recorded, expected) => `The archive says ${recorded}, and I get ${expected}.`,
    moreFindings: (count) => `There are ${count} more in the attached file of findings.`,
    seeds: "Once they are rotated, could you give me the server seeds for these hashes?",
    moreSeeds: (count) => `There are ${count} more hashes in the attached file.`,
    rounds:
      "For Crash and Slide, the archive holds neither the hash nor the multiplier of each round. Could you send me both for the rounds that I bet on? The archive gives their number as “seedNumber”.",
    studios:
      "For other studios' games, could you send me the provider's log of my rounds (listed as “roundId”), and tell me which RTP version of each game you offered on those dates?",
    farewell: "Many thanks, and kind regards.",
  },
);
