import { expect, test } from "vitest";
import { recordOf } from "../../engine/audit/records.fixtures.ts";
import { fragmentOf, parseRoute } from "../fragment.ts";
import { joinPaste } from "./join-paste.ts";
import { readPaste } from "./read-paste.ts";

// A played Dice bet.
const server = "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf";
const commitment = "97139e593bce24783a3c4be064b07a07952e08f7f6f5d16a28abfc69c8453f99";
const BET = { server, client: "aR3kRBVn", nonce: "1234", commitment };
const OTHER = "ab".repeat(32);

function after(text, params = {}, game = "dice") {
  const now = { ...parseRoute("#/verificar"), game, params };
  const pasted = readPaste(text, now, "example.org");
  return "fields" in pasted ? joinPaste(pasted, now).route : (pasted.route ?? pasted);
}

const CALCULATOR = "https://stake.com/provably-fair/calculation?";
const THEIRS = "serverSeed=a%20b&clientSeed=c%26d&nonce=7";
const OURS = "server=a+b&client=c%26d&nonce=7";

test.each([
  [`${CALCULATOR}game=dice&${THEIRS}`, `dice?${OURS}`],
  [
    `Mira: stake.bet/es/provably-fair/calculation?game=videoPoker&${THEIRS} ¿está bien?`,
    `video-poker?${OURS}`,
  ],
  [`<${CALCULATOR}game=primediceX&amp;${THEIRS}>`, `primedice?${OURS}`],
  [`${CALCULATOR}game=slotsSamurai&${THEIRS}`, `blue-samurai?${OURS}`],
  [
    `${CALCULATOR}game=dragonTower&${THEIRS}&dragonTowerDifficulty=master`,
    `dragon-tower?${OURS}&difficulty=master`,
  ],
  [`${CALCULATOR}game=plinko&${THEIRS}&plinkoRow=8&plinkoRisk=high`, `plinko?${OURS}&rows=8&risk=high`],
  [`${CALCULATOR}game=wheel&${THEIRS}&wheelRisk=low`, `wheel?${OURS}&risk=low&confirm=segments`],
  [`${CALCULATOR}game=mines&${THEIRS}&plinkoRow=8`, `mines?${OURS}&confirm=mines`],
  [`${CALCULATOR}game=crash&hash=ab&seed=cd`, "crash?hash=ab&salt=cd"],
  [`${CALCULATOR}game=newGame&${THEIRS}`, `new-game?${OURS}`],
  [`https://stake1001.com/casino/games/dice?game=dice&clientSeed=fin.`, "dice?client=fin."],
  [` https://example.org/cotejo/#/verificar/keno?${OURS}\n`, `keno?${OURS}`],
  [`Mira (https://example.org/cotejo/en/verificar/dragon-tower/#${OURS}).`, `dragon-tower?${OURS}`],
  [`https://example.org/verificar/mines?fbclid=1#mines=5&${OURS}`, `mines?mines=5&${OURS}`],
  ["verificar/crash/index.html#hash=ab", "crash?hash=ab"],
  ["https://example.org/cotejo/verificar/mines/", "mines"],
  ["example.org/en/verificar/mines/#mines=5", "mines?mines=5"],
  [`Juego: Crash\nHash\n${OTHER}\nSeed\n${server}`, `crash?hash=${OTHER}&salt=${server}`],
])("%s", (pasted, opened) => {
  expect(fragmentOf(after(pasted))).toBe(`#/verificar/${opened}`);
});

test.each([
  `Semente do Servidor\r\n${server}\r\nSemente do Servidor (Hash)\r\n${commitment}\r\nSemente do Cliente\r\naR3kRBVn\r\nNonce\r\n1.234`,
  `Semilla del servidor: ${commitment}, hash: ${server.toUpperCase()}, semilla del cliente: «aR3kRBVn», nonce: 1 234.`,
  `Next Server Seed (Hashed)\n${OTHER}\nNew Client Seed\nzzz\nClient Seed\naR3kRBVn\nNonce\n1234\n${server}\n${commitment}`,
  `{ "server_seed": "${server}", "server_seed_hash": "${commitment}",\n "client_seed": "aR3kRBVn", "nonce": 1234 }`,
  `${server}\t${commitment}\taR3kRBVn\t1234`,
  `**Server seed:** ${server}\n**Hashed server seed:** ${commitment}\n**Client seed:** aR3kRBVn\n**Nonce:** 1234`,
])("%j gives the whole bet", (text) => {
  expect(after(text).params).toEqual(BET);
});

test("a label's word inside a client seed stays in it", () => {
  for (const client of ["mi semilla de la suerte", "game over", "el nonce"])
    expect(after(`Client seed\n${client}\nNonce 4`).params).toEqual({ client, nonce: "4" });
});

test.each([
  [`mira ${server}`, { server }],
  [`${server}:abc:5`, { server, client: "abc", nonce: "5" }],
  [`serverSeed=${server}&clientSeed=abc&nonce=5`, { server, client: "abc", nonce: "5" }],
  [`Semilla del servidor siguiente (hash)\n${OTHER}\nSemilla del cliente\nabc`, { client: "abc" }],
  [`Nonce\tClient Seed\tServer Seed\n5\tabc\t${server}`, { server }],
  [String.raw`{"clientSeed":"a\"\u00f1"}`, { client: 'a"ñ' }],
  ["Client seed: :-)", { client: ":-)" }],
])("%j gives no more than it says", (text, params) => {
  expect(after(text).params).toEqual(params);
});

test("a record brings its game, options and play", () => {
  const { game, params } = after(JSON.stringify({ data: recordOf("mines") }));
  expect([game, Object.keys(params).filter((name) => params[name])]).toEqual([
    "mines",
    ["client", "nonce", "commitment", "mines", "picks", "record"],
  ]);
});

test.each([
  ["Nonce: 1\nNonce: 2", { refusal: "many-bets" }],
  ["hola", { refusal: "nothing" }],
  ["javascript:alert(1)", { refusal: "nothing" }],
  ["https://stake.com/casino/games/dice?iid=house:1", { refusal: "no-seeds" }],
  [
    `https://www.sweepstakes.com/provably-fair/calculation?game=dice&${THEIRS}`,
    { refusal: "other-casino", name: "sweepstakes.com" },
  ],
  [`${server} ${OTHER}`, { refusal: "unrelated" }],
  [JSON.stringify([recordOf("dice"), recordOf("keno")]), { refusal: "many-bets" }],
  ["a.".repeat(25_001), { refusal: "too-long" }],
])("refusal %#", (text, refusal) => expect(after(text)).toEqual(refusal));

test("what was entered stays if it is of the same bet", () => {
  const link = `${CALCULATOR}game=limbo&serverSeed=${server}&clientSeed=aR3kRBVn&nonce=1234`;
  expect(after(link, { commitment }).params).toEqual(BET);
  expect(after(link, { server: commitment, commitment }).params).toEqual(BET);
  expect(after(server, { ...BET, server: undefined }).params).toEqual(BET);
  expect(after(commitment, { ...BET, commitment: undefined }).params).toEqual(BET);
  // A hash that does not fit is evidence, if it was given as this bet's.
  expect(after(link, { ...BET, server: undefined, commitment: OTHER }).params.commitment).toBe(OTHER);
  expect(after(server, { commitment: OTHER }).params.commitment).toBe(OTHER);
});

test("and goes if it would mix two bets", () => {
  expect(after(`Server seed: ${OTHER}`, { ...BET, target: "50" }).params).toEqual({ server: OTHER });
  expect(after(`Hash: ${OTHER}`, BET).params).toEqual({ commitment: OTHER });
  expect(after("Nonce: 5", { ...BET, target: "50" }).params).toEqual({ ...BET, nonce: "5" });
});

test("the home page's own address is a Dice bet", () => {
  expect(fragmentOf(after(`https://example.org/en/#${OURS}`, {}, "keno"))).toBe(`#/verificar?${OURS}`);
});

test("any page of ours opens, but a bare link gives way to seeds beside it or in its query", () => {
  for (const link of [
    "https://example.org/estimador-rtp/#rtp=94",
    "https://example.org/#/estimador-rtp?rtp=94",
  ])
    expect(fragmentOf(after(link))).toBe("#/estimador-rtp?rtp=94");
  expect(after(`https://example.org/verificar/dice/\nServer seed: ${server}`).params.server).toBe(server);
  expect(after(`https://casino.example/verificar/dice?${THEIRS}`).refusal).toBe("other-casino");
});

test.each([
  "Next Server Seed (Hashed)",
  "Next Server Seed",
  "Next Client Seed",
  "New Client Seed",
  "nextServerSeedHash",
  "Próxima semilla del servidor (hash)",
  "Siguiente semilla del cliente",
  "Semilla del servidor siguiente",
  "Nova semente do cliente",
  "Semente do servidor seguinte (Hash)",
])("a value under %j belongs to the next pair, and is ignored wherever it stands", (label) => {
  const [bet, next] = [`Server seed: ${server}\nClient seed: aR3kRBVn\nNonce: 1234`, `${label}: ${OTHER}`];
  for (const text of [`${next}\n${bet}`, `${bet}\n${next}`])
    expect(after(text).params).toEqual({ server, client: "aR3kRBVn", nonce: "1234" });
});

/** The fields of the calculator's form that are not `<game>Difficulty`, and one that is. */
test.each([
  ["mines", "minesCount", "mines", "7"],
  ["moles", "molesCount", "moles", "5"],
  ["bars", "barsTilesCount", "tiles", "4"],
  ["bars", "barsDifficulty", "difficulty", "hard"],
  ["plinko", "plinkoRow", "rows", "9"],
  ["plinko", "plinkoRisk", "risk", "low"],
  ["wheel", "wheelSegments", "segments", "50"],
  ["wheel", "wheelRisk", "risk", "high"],
])("the calculator's %s link gives its %s", (game, theirs, ours, value) => {
  expect(after(`${CALCULATOR}game=${game}&${THEIRS}&${theirs}=${value}`).params[ours]).toBe(value);
});

test("a hash left by an earlier paste does not accuse another bet, though the client seed is the same", () => {
  const bet = `Server seed: ${server}\nClient seed: aR3kRBVn\nNonce: 1234`;
  for (const left of [
    { commitment: OTHER },
    { commitment: OTHER, client: "aR3kRBVn" },
    { ...BET, server: undefined, commitment: OTHER, nonce: "9" },
  ])
    expect(after(bet, left).params).toEqual({ server, client: "aR3kRBVn", nonce: "1234" });
  expect(
    after(`Hash: ${commitment}\nClient seed: aR3kRBVn`, { server: OTHER }).params.server,
  ).toBeUndefined();
});

test("a hash that was pasted before its seed is kept, and one in both places is no seed", () => {
  expect(after(server, after(commitment).params).params).toEqual({ server, commitment });
  expect(after(`Server seed: ${commitment}\nHash: ${commitment}`).params).toEqual({ commitment });
});

const SALT = "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4";

test.each([
  [`Hash\n${OTHER}\nSeed\n${SALT}`, `crash?hash=${OTHER}&salt=${SALT}`],
  [`${SALT} ${OTHER}`, `crash?hash=${OTHER}&salt=${SALT}`],
  [
    JSON.stringify({ data: { crashGameList: [{ crashpoint: 2, hash: { hash: OTHER } }, {}] } }),
    `crash?hash=${OTHER}`,
  ],
  [`Roleta\n${server}\nabc\n5`, `roulette?server=${server}&client=abc&nonce=5`],
  ["Nonce: 5, Risk: High, Rows: 13", "plinko?nonce=5&rows=13&risk=high"],
  ["Jogo: Keno\nRisco: Clássico\nNonce: 5", "keno?nonce=5&risk=classic"],
  ["Game: Pump\nDifficulty: Insane\nNonce: 5", "pump?nonce=5&difficulty=Insane"],
  ['{"game":"pump","pumpDifficulty":"hard","nonce":5}', "pump?nonce=5&difficulty=hard"],
  ["Juego\nMinas\nMinas\n7\nSemilla del cliente\nminas\nNonce\n5", "mines?client=minas&nonce=5&mines=7"],
])("%j opens its own game", (text, opened) => {
  expect(after(text)).toMatchObject(parseRoute(`#/verificar/${opened}`));
});

test.each([
  [`https://casino.example/fair/#server=${server}&client=a&nonce=1`, "other-casino", "casino.example"],
  [`https://stake.com.evil.example/?${THEIRS}`, "other-casino", "stake.com.evil.example"],
  [`https://stake.com@evil.example/?${THEIRS}`, "other-casino", "evil.example"],
  [`stakeup.com?${THEIRS}`, "other-casino", "stakeup.com"],
  [`http://192.0.2.1:8080/#/verify/${server}`, "other-casino", "192.0.2.1"],
  [`De https://casino.example.\nServer seed: ${server}`, "other-casino", "casino.example"],
  [`Game: Sweet Bonanza\nServer seed: ${server}`, "unknown-game", "Sweet Bonanza"],
  [`Difficulty: hard\nServer seed: ${server}`, "which-game", "Dice"],
])("%j is refused by name", (text, refusal, name) => expect(after(text)).toEqual({ refusal, name }));

test.each([
  `Jugué Limbo. Semilla del servidor: ${server}. Semilla del cliente: aR3kRBVn. Nonce: 1234. Hash: ${commitment}.`,
  `En limbo, mi semilla de cliente es aR3kRBVn y la del servidor ${server}, ¿me robaron? Nonce 1234, hash ${commitment}`,
  `limbo server seed ${server}, hash ${commitment}, client seed aR3kRBVn and nonce 1234`,
  `Me dice que perdí en limbo: nonce 1234, hash ${commitment}, server seed ${server}, client seed aR3kRBVn. ¿Está bien?`,
])("a sentence gives its game, and none of its words join the client seed: %s", (text) => {
  expect(after(text)).toMatchObject({ game: "limbo", params: BET });
});

test.each([
  ["mi semilla de cliente es gato.99 y el nonce 5", "gato.99"],
  ["my client seed was p@ss+word, nonce 5", "p@ss+word"],
  ["mi semilla de cliente es «buena suerte», nonce 5", "buena suerte"],
  ["Nonce 5\nmy client seed is: gato99", "gato99"],
  ["my client seed is lucky seven and nonce 5", undefined],
  ["client seed gato99 but I lost, nonce 5", undefined],
  ["Nonce 5\nmi semilla de cliente es buena suerte", undefined],
  ["Client seed buena suerte\nNonce 5", "buena suerte"],
])("a client seed is taken whole or, if a sentence hides its end, not at all: %j", (text, client) => {
  const { params } = after(text);
  expect([params.client, params.nonce]).toEqual([client, "5"]);
});

test.each([
  [`Crash 1.87x\nHash: ${OTHER}`, `crash?hash=${OTHER}`],
  ["Client seed: viva el Keno, y Roobet.\nNonce: 5", "dice?client=viva+el+Keno,+y+Roobet.&nonce=5"],
  ["Del hilo de ayer, tras el crash\nNonce: 5", "dice?nonce=5"],
  [
    JSON.stringify({
      data: {
        bet: {
          id: "1",
          game: "wheel",
          amount: 0.5,
          currency: "usdt",
          nonce: 5,
          clientSeed: { seed: "a" },
          serverSeed: { seed: server, seedHash: commitment },
          state: { risk: "high" },
        },
      },
    }),
    "wheel?nonce=5&risk=high",
  ],
])("%j is read as %s", (text, opened) => {
  expect(after(text)).toMatchObject(parseRoute(`#/verificar/${opened}`));
});

test("another casino that is named in words is refused too", () => {
  expect(after(`jugué en Roobet\nserver seed: ${server}`)).toEqual({
    refusal: "other-casino",
    name: "Roobet",
  });
});
