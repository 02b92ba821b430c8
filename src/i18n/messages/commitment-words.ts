import { bilingual, type Language } from "../bilingual.ts";
import { otherCasinoWords } from "./other-casino-words.ts";

function otherCasino(language: Language): string {
  const { unnamed, fits, showsOnly, noResult } = otherCasinoWords[language];
  return `${unnamed}. ${fits.bytes} ${showsOnly} ${noResult}`;
}

export const commitmentWords = bilingual(
  {
    match: "La semilla coincide con el hash",
    matchHelp: "Si viste ese hash antes de apostar, la semilla ya estaba fijada. No dice nada más.",
    mismatch: "La semilla no coincide con el hash",
    mismatchBySlip: {
      seed: "Parece un descuido al copiar, no una trampa. Hasta que lo corrijas, el resultado no es el de tu apuesta.",
      hash: "Es un descuido al copiar el hash, no una trampa. La semilla está bien, y el resultado no cambia al corregirlo.",
    },
    mismatchHelp:
      "Si de verdad fueran de la misma apuesta, Stake habría cambiado la semilla después de comprometerse. Casi siempre es otra cosa, así que revisa antes:",
    mismatchChecks: [
      "Que la semilla y el hash salgan de la misma apuesta. Al rotar, Stake muestra también el hash del par siguiente.",
      "Que la semilla esté completa y no sea, a su vez, un hash.",
      "Si sigue sin coincidir, guarda capturas y el enlace de esta página, y escribe al soporte de Stake.",
    ],
    computed: "Hash de la semilla que pegaste",
    committed: "Hash que indicaste",
    absent: "Resultado recalculado, pero falta comprobar la semilla",
    absentHelp:
      "Añade el hash que Stake mostraba antes de apostar para saber si esta semilla ya estaba fijada. Si aún no has rotado el par, lo que copiaste es ese hash, y este no es tu resultado.",
    malformed: "No se ha podido comprobar la semilla",
    malformedHelp:
      "Un hash tiene 64 caracteres, entre números y letras de la «a» a la «f», y este no. Cópialo otra vez, entero.",
    slips: {
      whitespace: (field: string) => `Hay espacios o caracteres invisibles en «${field}»`,
      "extra-text": (field: string) => `Hay comillas o texto de más en «${field}»`,
      "letter-case": (field: string) => `Las mayúsculas y minúsculas de «${field}» parecen cambiadas`,
      "hash-as-seed": () => "Has pegado el hash en lugar de la semilla",
      swapped: (fields: string) => `Parece que hay campos intercambiados: «${fields}»`,
      typo: (field: string) => `Hay algo mal copiado en «${field}»`,
      several: (field: string) => `En «${field}» has pegado varios datos juntos`,
      lookalike: (field: string) => `Hay una letra O, l o I en «${field}»`,
      "not-hex": () =>
        "La semilla del servidor solo lleva números y letras de la «a» a la «f»: cópiala otra vez",
      length: () => "La semilla del servidor no tiene 64 caracteres: cópiala otra vez",
      "hash-as-client": () => "La semilla del cliente repite otro campo: cópiala otra vez",
      "other-casino": () => otherCasino("es"),
      "bet-id": () => "Ese nonce parece el identificador de la apuesta",
    },
    isHash: "Lo que pegué es el hash",
    /** What a likely slip in copying means, and how it is mended. */
    slipHelp: {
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
  },
  {
    match: "The seed matches the hash",
    matchHelp: "If you saw that hash before betting, the seed was already fixed. It says nothing more.",
    mismatch: "The seed does not match the hash",
    mismatchBySlip: {
      seed: "This looks like a slip in copying, not cheating. Until it is put right, the result is not your bet's.",
      hash: "This is a slip in copying the hash, not cheating. The seed is right, and the repair will not change the result.",
    },
    mismatchHelp:
      "If both really belonged to one bet, Stake would have changed the seed after committing to it. It is nearly always something else, so check first:",
    mismatchChecks: [
      "That the seed and the hash come from the same bet. When you rotate, Stake also shows the next pair's hash.",
      "That the seed is complete, and is not itself a hash.",
      "If it still does not match, keep screenshots and this page's link, and write to the operator's support.",
    ],
    computed: "Hash of the seed you pasted",
    committed: "Hash you gave",
    absent: "Result recomputed, but the seed is unproven",
    absentHelp:
      "Add the hash that Stake showed before you bet, to learn whether this seed was already fixed. If you have not rotated the pair yet, what you copied is that hash, and this is not your result.",
    malformed: "The seed could not be checked",
    malformedHelp:
      "What is in the hash field is not 64 hexadecimal characters (0 to 9, a to f). Copy it again, whole.",
    slips: {
      whitespace: (field) => `“${field}” has spaces or invisible characters`,
      "extra-text": (field) => `“${field}” has quotes or other text around it`,
      "letter-case": (field) => `“${field}” seems to be in the wrong letter case`,
      "hash-as-seed": () => "You pasted the hash instead of the seed",
      swapped: (fields) => `These fields seem to be swapped: “${fields}”`,
      typo: (field) => `Something is miscopied in “${field}”`,
      several: (field) => `You pasted several values into “${field}”`,
      lookalike: (field) => `“${field}” has a letter O, l or I`,
      "not-hex": () => "A server seed has only digits and the letters a to f: copy it again",
      length: () => "The server seed does not have 64 characters: copy it again",
      "hash-as-client": () => "The client seed repeats another field: copy it again",
      "other-casino": () => otherCasino("en"),
      "bet-id": () => "That nonce looks like the bet's id",
    },
    isHash: "What I pasted is the hash",
    slipHelp: {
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
  },
);
