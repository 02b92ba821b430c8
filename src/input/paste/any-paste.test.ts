import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyOptions } from "../../engine/fairness/stream.fixtures.ts";
import { GAMES } from "../../engine/games/registry.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { parseRoute } from "../fragment.ts";
import { paramsOf } from "../route.ts";
import { paste, questionsOf, wrongIn } from "./paste.fixtures.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const camelCase = (id) => id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const LABELS = {
  en: [
    "Game",
    "Server Seed",
    ["Server Seed (Hashed)", "Hashed server seed", "Server seed (SHA-256)"],
    "Client Seed",
  ],
  es: [
    "Juego",
    "Semilla del servidor",
    [
      "Semilla del servidor (hasheado)",
      "Semilla del servidor (Encriptado)",
      "Hash de la semilla del servidor",
    ],
    "Semilla del cliente",
  ],
  pt: [
    "Jogo",
    "Semente do Servidor",
    ["Semente do Servidor (Hash)", "Semente do servidor (criptografada)"],
    "Semente do Cliente",
  ],
};
const PORTUGUESE = {
  ...{
    difficulty: "Dificuldade",
    risk: "Risco",
    rows: "Linhas",
    lines: "Linhas",
    rounds: "Rodadas",
  },
  ...{ low: "Baixo", medium: "Médio", expert: "Especialista", master: "Mestre", true: "Sim", false: "Não" },
};

function rowsOf({ game, options, server, client, nonce }, language, variant) {
  const format = formatOfGame(game.id, language === "en" ? "en" : "es");
  const said = (id, word) => (language === "pt" && PORTUGUESE[id]) || word;
  const [gameLabel, serverLabel, hashLabels, clientLabel] = LABELS[language];
  const { name, aliases = [] } = GAME_NAMES[game.id];
  const names = [name, ...aliases];
  return [
    [gameLabel, names[variant % names.length]],
    ...Object.entries(options).map(([option, value]) => [
      said(option, format.fields[option]),
      said(value, format.term(value)),
    ]),
    [serverLabel, server],
    [hashLabels[variant % hashLabels.length], sha256(server)],
    [clientLabel, client],
    ["Nonce", variant % 2 ? nonce.toLocaleString(language) : nonce],
  ];
}

const wrapped = (text, at) =>
  text.replace(/[0-9a-f]{64}/g, (seed) => `${seed.slice(0, at)}\n${seed.slice(at)}`);
const lines = (rows, between) => rows.map((row) => row.join(between));
const asProgram = ({ game, options, server, client, nonce }) => ({
  game: camelCase(game.id),
  ...options,
  serverSeed: server,
  clientSeed: client,
  nonce,
});

const FORMS = {
  "a line for each": (rows) => lines(rows, ": ").join("\n"),
  "values under their labels": (rows) => lines(rows, "\r\n").join("\r\n"),
  "one line": (rows) => lines(rows, ": ").join(", "),
  "a table": (rows) => lines(rows, "\t").join("\n"),
  "a row under its headings": (rows, _bet, variant) =>
    [0, 1].map((side) => rows.map((row) => row[side]).join(["\t", ";", " | "][variant % 3])).join("\n"),
  "a chat": (rows) => rows.map(([label, value]) => `**${label}:** ${value}`).join("\n"),
  "a narrow screen": (rows, _bet, variant) => wrapped(lines(rows, ": ").join("\n"), 20 + variant),
  "no labels": (rows, { options }) =>
    [
      rows[0][1],
      ...lines(rows.slice(1, 1 + Object.keys(options).length), " "),
      ...rows.slice(-4).map(([, value]) => value),
    ].join("\n"),
  JSON: (_rows, bet, variant) => JSON.stringify(asProgram(bet), null, variant % 3),
  "our link": (_rows, { game, options, ...seeds }) =>
    `https://example.org/verificar/${game.id}/#${new URLSearchParams({ ...seeds, ...options })}`,
  "the calculator's link": (_rows, bet) =>
    `https://stake.com/provably-fair/calculation?${new URLSearchParams(asProgram({ ...bet, options: {} }))}`,
  "another casino's link": (_rows, bet, variant) =>
    `https://stakes.example${["/?", "?", "/#", "/fair#/?"][variant % 4]}${new URLSearchParams(asProgram(bet))}`,
};

const anyBet = fc.constantFrom(...GAMES.filter(({ round }) => !round)).chain((game) =>
  fc.record({
    game: fc.constant({ ...game, [fc.toStringMethod]: () => game.id }),
    options: anyOptions(game),
    server: fc.nat().map((number) => sha256(`seed ${number}`)),
    client: fc.oneof(
      fc.stringMatching(/^[A-Za-z][\w-]{7,12}$/),
      fc.constantFrom("mi suerte", "minas", "risk high", "ñandú 7", "face", "deadbeef", "12345678"),
    ),
    nonce: fc.nat(2_000_000),
  }),
);

/** What the form holds beforehand: nothing, another bet, or a hash that still waits for its seed. */
const anyLink = fc.constantFrom(
  "",
  `#/verificar/mines?mines=9&server=${sha256("x")}&client=x&nonce=1&commitment=${sha256(sha256("x"))}`,
  `#/verificar/crash?hash=${sha256("x")}`,
  `#/verificar?commitment=${sha256("x")}`,
);

const truthOf = ({ game, options, server, client, nonce }) => ({
  game: game.id,
  ...{ server, commitment: sha256(server), client, nonce: String(nonce) },
  ...paramsOf(options),
});

test.each(Object.keys(FORMS))("any bet as %s gives that bet or asks, and never gives another", (form) => {
  let atOnce = 0;
  const languages = fc.constantFrom("en", "es", "pt");
  const property = fc.property(anyBet, languages, fc.nat(30), anyLink, (bet, language, variant, link) => {
    const route = paste(FORMS[form](rowsOf(bet, language, variant), bet, variant), parseRoute(link));
    if (form === "another casino's link") expect(route.casino).toBe("stakes.example");
    else expect(wrongIn(route, truthOf(bet))).toEqual([]);
    if (route.params && questionsOf(route).every(({ values }) => values)) atOnce++;
  });
  fc.assert(property, { numRuns: 200 });
  // A client seed of several words is asked about, and a game that is not named.
  const least = { "no labels": 0, "another casino's link": 0, JSON: 200, "our link": 200 }[form] ?? 120;
  expect(atOnce).toBeGreaterThanOrEqual(least);
});

const CHAT = [
  ...[
    "hola",
    "porfa",
    "me revisas esta?",
    "gracias!!",
    "obrigado",
    "can you check",
    "lol",
    "Copy",
    "me dice que perdí",
  ],
  ...[
    "12/03/2026",
    "18:40",
    "2026-03-12",
    "[10:32] Juan:",
    "20 dólares",
    "100 USDT",
    "$1.500",
    "x2.5",
    "100",
    "7",
  ],
  ...[
    "2 diamantes",
    "10 bolas",
    "Moneda",
    "Dados:",
    "antes jugué Keno",
    "riesgo",
    "user_2024",
    "o era el nonce 8",
  ],
  "https://imgur.com/a/x1Y2z3",
];
const SEPARATORS = ["\n", "\n", "\n\n", " ", " / ", ", ", " | ", "; ", " - ", ". ", "\t"];

test("a bet wrapped in chat, separators, dates and sums gives the true result or asks", () => {
  const noise = fc.array(fc.tuple(fc.nat(9), fc.constantFrom(...CHAT)), { maxLength: 4 });
  const marks = fc.array(fc.constantFrom(...SEPARATORS), { minLength: 1, maxLength: 3 });
  const style = fc.tuple(
    fc.constantFrom("en", "es", "pt"),
    fc.constantFrom(": ", " ", "\n", "=", " es "),
    fc.nat(30),
  );
  let answered = 0;
  const property = fc.property(
    anyBet,
    style,
    noise,
    marks,
    anyLink,
    (bet, [language, colon, variant], words, between, link) => {
      const parts = lines(rowsOf(bet, language, variant), colon);
      for (const [place, word] of words) parts.splice(place, 0, word);
      const text = parts.map((part, place) => part + between[place % between.length]).join("");
      const route = paste(text, parseRoute(link));
      if (route.refusal) return;
      expect(wrongIn(route, truthOf(bet)), text).toEqual([]);
      answered++;
    },
  );
  fc.assert(property, { numRuns: 1500 });
  expect(answered).toBeGreaterThan(1450);
});
