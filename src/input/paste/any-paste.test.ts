import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyOptions } from "../../engine/fairness/stream.fixtures.ts";
import { GAMES } from "../../engine/games/registry.ts";
import { formatOfGame } from "../../i18n/games/all-game-words.ts";
import { GAME_NAMES } from "../../i18n/games/game-names.ts";
import { Form } from "../form.ts";
import { parseRoute } from "../fragment.ts";
import { readBet } from "../read-bet.ts";
import { joinPaste } from "./join-paste.ts";
import { readPaste } from "./read-paste.ts";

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

test.each(Object.keys(FORMS))(
  "any bet as %s gives that bet, or says what it lacks, and never another",
  (form) => {
    let whole = 0;
    const property = fc.property(
      anyBet,
      fc.constantFrom("en", "es", "pt"),
      fc.nat(30),
      anyLink,
      (bet, language, variant, link) => {
        const now = parseRoute(link);
        const pasted = readPaste(FORMS[form](rowsOf(bet, language, variant), bet, variant), now);
        if (form === "another casino's link")
          expect(pasted).toEqual({ refusal: "other-casino", name: "stakes.example" });
        if (pasted.refusal) return;
        const { game, params } = pasted.route ?? joinPaste(pasted, now).route;
        const { input } = readBet(new Form(params), bet.game);
        if (!input) return;
        whole++;
        const asked = params.confirm?.split(",") ?? [];
        const options = Object.entries(bet.options).filter(([name]) => !asked.includes(name));
        expect({ game, ...input }).toMatchObject({
          game: bet.game.id,
          serverSeed: bet.server,
          clientSeed: bet.client,
          nonce: bet.nonce,
          ...Object.fromEntries(options),
        });
        expect([undefined, sha256(bet.server)]).toContain(params.commitment);
        if (form !== "the calculator's link") expect(asked).toEqual([]);
      },
    );
    fc.assert(property, { numRuns: 400 });
    // With no labels, a client seed that is a number or a game's name cannot be told from one.
    expect(whole).toBeGreaterThanOrEqual({ "no labels": 280, "another casino's link": 0 }[form] ?? 400);
  },
);
