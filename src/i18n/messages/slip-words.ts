import { bilingual } from "../bilingual.ts";

/** What a likely slip in copying means, and how it is mended. */
export const slipWords = bilingual(
  {
    repairs: {
      whitespace: "Quitarlos",
      "extra-text": "Quitar lo que sobra",
      "letter-case": "Corregirlas",
      swapped: "Poner cada uno en su sitio",
      "hash-as-seed": "Dejarlo solo en el campo del hash",
      typo: "Corregirlo",
      lookalike: "Cambiarlas por 0 y 1",
      several: "Repartirlos en sus campos",
    },
    typoAt: (place: number) =>
      `Empieza en el carácter ${place}. Al corregirlo, la semilla y el hash coinciden.`,
    lookalikeHelp: "Los códigos de Stake no llevan esas letras: seguramente es un 0 o un 1.",
    proven: "Al corregirlo, los datos encajan.",
    suspected:
      "Usamos el texto tal cual, y un solo carácter distinto cambia el resultado. Corrígelo si no era tu intención.",
    reveal:
      "Stake solo revela la semilla cuando dejas de usarla. En el juego, abre «Imparcialidad» (Fairness) y rota el par de semillas; después abre la apuesta en «Mis apuestas» y copia la semilla del servidor.",
  },
  {
    repairs: {
      whitespace: "Remove them",
      "extra-text": "Remove the extra text",
      "letter-case": "Correct the case",
      swapped: "Put each in its place",
      "hash-as-seed": "Keep it in the hash's field only",
      typo: "Correct it",
      lookalike: "Change them to 0 and 1",
      several: "Spread them over their fields",
    },
    typoAt: (place) => `It begins at character ${place}. With the repair, the seed and the hash match.`,
    lookalikeHelp: "Stake's codes never have those letters: it is surely a 0 or a 1.",
    proven: "With the repair, everything fits.",
    suspected:
      "We take the text exactly as it is, and one different character changes the result. Put it right if you did not mean it.",
    reveal:
      "Stake reveals a seed only once you stop using it. In the game, open “Fairness” and rotate the seed pair; then open the bet under “My Bets” and copy the server seed.",
  },
);
