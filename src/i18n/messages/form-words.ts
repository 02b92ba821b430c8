import type { InputErrorCode } from "../../engine/errors.ts";
import { bilingual } from "../bilingual.ts";
import type { GameGroup } from "../games/game-names.ts";

type SeedField = "game" | "server" | "client" | "nonce" | "commitment" | "hash" | "salt";
/** The options and choices that several games have. The rest are named in their own game's words. */
type SharedSetting = "difficulty" | "risk" | "condition" | "target" | "picks" | "steps" | "guesses" | "chips";

interface FormWords {
  fields: Record<SeedField | SharedSetting, string>;
  groups: Record<GameGroup, string>;
  errors: Record<InputErrorCode, (detail: string) => string>;
  commitmentHelp: string;
  serverHelp: string;
  isExample: string;
  leaveExample: string;
  fixErrors: string;
  cutInPrint(count: string): string;
  choose: string;
  change: string;
  searchGames: string;
  noGames: string;
  close: string;
  copyLink: string;
  linkCopied: string;
  copied: string;
  copyByHand: string;
  withDecimals(figure: string): string;
  showMore(count: string): string;
  stillNeeded(fields: string): string;
}

export const formWords = bilingual<FormWords>(
  {
    fields: {
      game: "Juego",
      server: "Semilla del servidor",
      client: "Semilla del cliente",
      nonce: "Nonce",
      commitment: "Hash de la semilla del servidor",
      hash: "Hash de la ronda",
      salt: "Sal (seed)",
      difficulty: "Dificultad",
      risk: "Riesgo",
      condition: "Ganas si sale",
      target: "Objetivo",
      picks: "Tu selección",
      steps: "Pasos",
      guesses: "Tus jugadas",
      chips: "Fichas",
    },
    groups: {
      numbers: "Números y azar",
      boards: "Tableros",
      cards: "Cartas",
      prizes: "Tablas de premios",
      rounds: "Rondas compartidas",
      slots: "Tragamonedas",
      ours: "De Cotejo (no es de Stake)",
    },
    errors: {
      "unknown-game": (name) => `No conocemos ningún juego llamado «${name}». Elige uno de la lista.`,
      missing: () => "Falta este dato.",
      "not-text": () => "Tiene que ser texto.",
      "wrong-type": (type) => `Tiene que ser de tipo ${type}.`,
      "no-nonces": () => "Este juego no tiene nonces. Sus rondas anteriores están en el verificador.",
      "no-decisions": () => "Solo Blackjack y Video Poker tienen decisiones que repasar.",
      "too-long": (limit) => `Es demasiado largo: el máximo son ${limit} caracteres.`,
      "not-a-number": () => "No se entiende como número. Usa solo cifras, con separador de miles o sin él.",
      "not-whole": () => "Tiene que ser un número entero, sin decimales.",
      negative: () => "No puede ser negativo.",
      "too-small": (limit) => `Es demasiado bajo: el mínimo es ${limit}.`,
      "too-large": (limit) => `Es demasiado alto: el máximo es ${limit}.`,
      "too-precise": (limit) => `Tiene demasiados decimales: el máximo son ${limit}.`,
      ambiguous: (whole) =>
        `Es ambiguo: el signo puede separar miles o decimales. Escribe ${whole} si son miles, o añade un cero al final si son decimales.`,
      "not-a-hash": (length) =>
        length === "64"
          ? "Un hash solo lleva números y letras de la «a» a la «f», y aquí hay algún otro carácter."
          : `Un hash tiene 64 caracteres, y aquí hay ${length}.`,
      "not-an-option": (value) => `«${value}» no es una opción de este juego.`,
      "not-a-percentage": () =>
        "Escribe el RTP como porcentaje, mayor que 1: 96 si la máquina devuelve 96 de cada 100.",
      "needs-unit": (unit) =>
        unit === "%"
          ? "Aquí va un porcentaje, como 96 %."
          : "Aquí van veces, como 35x, y no una cantidad ni un porcentaje.",
      "wrong-unit": (unit) => `Aquí no va «${unit}»: escribe solo la cantidad.`,
      "needs-suit": (rank) =>
        `Falta el palo de «${rank}»: escribe, por ejemplo, ${rank}♠ o ${rank}s (d, h, s, c: ♦, ♥, ♠, ♣).`,
      "range-reversed": () => "El rango está al revés: el último nonce es menor que el primero.",
      "range-too-long": (limit) => `El rango es demasiado largo: el máximo son ${limit} nonces.`,
      "unknown-item": (item) => `«${item}» no puede salir en este juego.`,
      "repeated-item": (item) => `«${item}» está repetido, y en este juego no puede salir dos veces.`,
      "too-many-items": (limit) => `Hay demasiados: el máximo es ${limit}.`,
      "out-of-order": () => "Tiene que ser mayor que el número anterior, y dejar alguna tirada entre ambos.",
      "not-a-day": (text) => `«${text}» no es una fecha como 2026-01-31.`,
      "not-a-time-zone": (text) => `«${text}» no es una zona horaria como America/Mexico_City.`,
      "unknown-key": () => "Este juego no tiene ese dato.",
      "not-a-list": () => "Tiene que ser una lista.",
      "not-chips": (text) =>
        `«${text}» no se entiende. Cada ficha es un nombre y un importe con punto decimal, como player:0.5.`,
      "unknown-choice": (item) => `«${item}» no se puede elegir en este juego.`,
      "repeated-choice": (item) => `«${item}» aparece dos veces.`,
      "too-few-items": (count) => `Aún faltan: tienen que ser ${count}.`,
      "nothing-staked": () => "Alguna tiene que valer más de 0.",
      "not-repeatable": () => "Solo se puede repetir en cada nonce una única jugada, sin saltos.",
      "cannot-win": () => "Así no ganaría ninguna tirada.",
      "hopeless-guess": (guess) => `Sobre esa carta no se puede elegir «${guess}»: no ganaría ninguna.`,
      "illegal-action": (action) => `Con estas cartas no se podía elegir «${action}» en ese turno.`,
      "after-the-end": (action) => `Con estas cartas, la mano termina antes de «${action}».`,
      "depends-on-cards": () =>
        "Tras la primera carta, las probabilidades dependen de las que salgan: solo se puede simular una elección por apuesta.",
      "too-many-results": () =>
        "Tiene demasiados resultados distintos para listarlos. Solo se pueden simular Scarab Spin y Tome of Life, con sus 20 líneas.",
      "stake-above-balance": () => "La apuesta es mayor que el saldo.",
      "needs-balance": () => "Con estas reglas hace falta un saldo.",
      "hit-as-share": () => "Tiene que ser más del 1 %. Escríbela como 30 % o como «1 de cada 3».",
      "hit-unclear": () => "Puede querer decir dos cosas. ¿Cuál es?",
      "hit-too-high": () => "Con ese RTP no puede premiar tan a menudo: los premios serían casi nada.",
      "top-too-low": (least) =>
        `Con esa frecuencia y ese RTP, el premio máximo tiene que ser de ${least}× o más.`,
      "counts-nothing": () =>
        "Si el juego no cuenta, con él nunca se cumple el requisito ni se puede retirar.",
      "share-of-nothing": () => "Así el bono sería de 0. Si te lo dan sin depositar, elige «Una cantidad».",
      "times-what": (times) =>
        `Escribe solo «${times}x el depósito» o «${times}x el bono», o la cantidad en dinero.`,
      "wager-too-long": (limit) =>
        `Con esta apuesta el bono exige más de ${limit} apuestas, y no se puede simular.`,
      "not-with-bonus": () =>
        "No va con un bono: sus condiciones fijan el saldo y las apuestas, siempre iguales.",
      "not-prizes": (text) => `«${text}» no es un premio con su probabilidad, como 2:0.4.`,
      "chances-above-one": () => "Las probabilidades suman más del 100 %.",
      "not-rules": () => "No son reglas ni estrategias guardadas de Stake, o el texto está cortado.",
      "no-rules": () => "La lista está vacía: no trae ninguna regla.",
      "too-many-rules": (limit) => `Hay más de ${limit} reglas.`,
      "unknown-condition": (name) => `No conocemos la condición «${name}».`,
      "unknown-action": (name) => `No conocemos la acción «${name}».`,
      "bad-rule-figure": (rule) =>
        `Regla ${rule}: las apuestas se cuentan con un entero desde 1, y la acción necesita un número de 0 a un billón.`,
      "dice-only": (rule) => `Regla ${rule}: solo Dice permite cambiar la probabilidad o el lado.`,
      "system-and-rules": () => "Elige un sistema o tus reglas, no las dos cosas.",
      "several-strategies": (count) => `Hay ${count} estrategias: elige una.`,
    },
    commitmentHelp: "Sin él hay resultado, pero no prueba de que la semilla no cambió.",
    serverHelp: "Stake la muestra cuando cambias («rotas») tus semillas.",
    fixErrors: "Corrige el campo marcado para ver el resultado.",
    cutInPrint: (count) => `No se imprimen otros ${count}.`,
    choose: "Elige…",
    withDecimals: (figure) => `${figure}, con decimales`,
    change: "Cambiar",
    searchGames: "Buscar un juego",
    noGames: "Ningún juego se llama así. Los de otros estudios no se pueden comprobar.",
    close: "Cerrar",
    copyLink: "Copiar enlace",
    linkCopied: "Enlace copiado",
    copied: "Copiado",
    copyByHand: "El navegador no deja copiar. Cópialo desde aquí:",
    showMore: (count) => `Mostrar más (quedan ${count})`,
    isExample: "Es un ejemplo, no tu apuesta.",
    leaveExample: "Borrarlo",
    stillNeeded: (fields) => `Falta: ${fields}.`,
  },
  {
    fields: {
      game: "Game",
      server: "Server seed",
      client: "Client seed",
      nonce: "Nonce",
      commitment: "Hashed server seed",
      hash: "Round hash",
      salt: "Salt (seed)",
      difficulty: "Difficulty",
      risk: "Risk",
      condition: "You win on a roll",
      target: "Target",
      picks: "Your picks",
      steps: "Steps",
      guesses: "Your guesses",
      chips: "Chips",
    },
    groups: {
      numbers: "Numbers and chance",
      boards: "Boards",
      cards: "Cards",
      prizes: "Prize tables",
      rounds: "Shared rounds",
      slots: "Slots",
      ours: "Cotejo's own (not Stake's)",
    },
    errors: {
      "unknown-game": (name) => `We know no game called “${name}”. Choose one from the list.`,
      missing: () => "This is needed.",
      "not-text": () => "This must be text.",
      "wrong-type": (type) => `This must be of type ${type}.`,
      "no-nonces": () => "This game has no nonces. Its earlier rounds are in the verifier.",
      "no-decisions": () => "Only Blackjack and Video Poker have decisions to review.",
      "too-long": (limit) => `Too long: the limit is ${limit} characters.`,
      "not-a-number": () =>
        "This does not read as a number. Use digits only, with or without thousands separators.",
      "not-whole": () => "This must be a whole number, with no decimals.",
      negative: () => "This cannot be negative.",
      "too-small": (limit) => `Too low: the minimum is ${limit}.`,
      "too-large": (limit) => `Too high: the maximum is ${limit}.`,
      "too-precise": (limit) => `Too many decimals: the limit is ${limit}.`,
      ambiguous: (whole) =>
        `Ambiguous: the mark could separate thousands or decimals. Type ${whole} for thousands, or add a zero at the end for decimals.`,
      "not-a-hash": (length) =>
        length === "64"
          ? "A hash has only digits and the letters a to f, and this has some other character."
          : `A hash has 64 hexadecimal characters (0 to 9, a to f), and this has ${length}.`,
      "not-an-option": (value) => `“${value}” is not an option in this game.`,
      "not-a-percentage": () => "Type the RTP as a percentage, above 1: 96 if the slot pays back 96 in 100.",
      "needs-unit": (unit) =>
        unit === "%"
          ? "This takes a percentage, such as 96%."
          : "This takes a multiple, such as 35x, and no sum or percentage.",
      "wrong-unit": (unit) => `“${unit}” does not belong here: type just the amount.`,
      "needs-suit": (rank) =>
        `“${rank}” needs its suit: type, for example, ${rank}♠ or ${rank}s (d, h, s, c: ♦, ♥, ♠, ♣).`,
      "range-reversed": () => "The range is reversed: the last nonce is below the first.",
      "range-too-long": (limit) => `The range is too long: the limit is ${limit} nonces.`,
      "unknown-item": (item) => `“${item}” cannot come up in this game.`,
      "repeated-item": (item) => `“${item}” is repeated, and cannot come up twice in this game.`,
      "too-many-items": (limit) => `Too many: the limit is ${limit}.`,
      "out-of-order": () => "This must be above the number before it, with at least one roll between them.",
      "not-a-day": (text) => `“${text}” is not a date such as 2026-01-31.`,
      "not-a-time-zone": (text) => `“${text}” is not a time zone such as America/Mexico_City.`,
      "unknown-key": () => "This game has no such setting.",
      "not-a-list": () => "This must be a list.",
      "not-chips": (text) =>
        `“${text}” does not read as a chip: a name and an amount with a decimal point, such as player:0.5.`,
      "unknown-choice": (item) => `“${item}” cannot be chosen in this game.`,
      "repeated-choice": (item) => `“${item}” appears twice.`,
      "too-few-items": (count) => `More to go: there must be ${count}.`,
      "nothing-staked": () => "One of them must be worth more than 0.",
      "not-repeatable": () => "Only a single guess, with no skips, can be repeated on every nonce.",
      "cannot-win": () => "No roll would win like this.",
      "hopeless-guess": (guess) => `“${guess}” cannot be chosen on that card: nothing would win.`,
      "illegal-action": (action) => `With these cards, “${action}” was not possible at that turn.`,
      "after-the-end": (action) => `With these cards, the round ends before “${action}”.`,
      "depends-on-cards": () =>
        "After the first card, the chances depend on those that come: only one guess a bet can be simulated.",
      "too-many-results": () =>
        "It has too many different results to list. Only Scarab Spin and Tome of Life can be simulated, on all 20 lines.",
      "stake-above-balance": () => "The stake is above the balance.",
      "needs-balance": () => "These rules need a balance.",
      "hit-as-share": () => "It must be above 1%. Write it as 30%, or as “1 in 3”.",
      "hit-unclear": () => "That can mean two things. Which is it?",
      "hit-too-high": () => "With that RTP it cannot pay so often: the prizes would be next to nothing.",
      "top-too-low": (least) => `With that hit frequency and RTP, the top prize must be ${least}× or more.`,
      "counts-nothing": () =>
        "A game that does not count never meets the wager, so nothing could be withdrawn.",
      "share-of-nothing": () => "That makes a bonus of 0. If it comes with no deposit, choose “A sum”.",
      "times-what": (times) =>
        `Write just “${times}x the deposit” or “${times}x the bonus”, or the sum in money.`,
      "wager-too-long": (limit) =>
        `At this stake the bonus asks for more than ${limit} bets, which cannot be simulated.`,
      "not-with-bonus": () =>
        "It does not go with a bonus, whose terms fix the balance and the bets, all at one stake.",
      "not-prizes": (text) => `“${text}” is not a prize with its chance, such as 2:0.4.`,
      "chances-above-one": () => "The chances add up to more than 100%.",
      "not-rules": () => "These are not rules or Stake's saved strategies, or the text is cut short.",
      "no-rules": () => "The list is empty: it holds no rules.",
      "too-many-rules": (limit) => `There are more than ${limit} rules.`,
      "unknown-condition": (name) => `We know no condition “${name}”.`,
      "unknown-action": (name) => `We know no action “${name}”.`,
      "bad-rule-figure": (rule) =>
        `Rule ${rule}: bets are counted by a whole number from 1, and the action needs a number from 0 to a trillion.`,
      "dice-only": (rule) => `Rule ${rule}: only Dice lets the win chance or the side be changed.`,
      "system-and-rules": () => "Choose a system or your own rules, not both.",
      "several-strategies": (count) => `There are ${count} strategies: choose one.`,
    },
    commitmentHelp: "Without it you get a result, but no proof that the seed was not changed.",
    serverHelp: "Stake shows it once you change (“rotate”) your seeds.",
    fixErrors: "Correct the marked field to see the result.",
    cutInPrint: (count) => `${count} more are not printed.`,
    choose: "Choose…",
    withDecimals: (figure) => `${figure}, with decimals`,
    change: "Change",
    searchGames: "Search for a game",
    noGames: "No game has that name. Other studios' games cannot be checked.",
    close: "Close",
    copyLink: "Copy link",
    linkCopied: "Link copied",
    copied: "Copied",
    copyByHand: "The browser would not copy it. Copy it from here:",
    showMore: (count) => `Show more (${count} left)`,
    isExample: "This is an example, not your bet.",
    leaveExample: "Clear it",
    stillNeeded: (fields) => `Still to fill in: ${fields}.`,
  },
);
