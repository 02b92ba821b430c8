import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { recordOf } from "../../engine/audit/records.fixtures.ts";
import { routeToGame } from "../../features/verifier/open-questions.ts";
import { fragmentOf, parseRoute } from "../fragment.ts";
import { paste, questionsOf, settledIn } from "./paste.fixtures.ts";

// A played Dice bet.
const server = "0f6e8aba300b7f1217ee46606773cf6046b524f74505cf2124ffe181ad6b9dbf";
const commitment = "97139e593bce24783a3c4be064b07a07952e08f7f6f5d16a28abfc69c8453f99";
const BET = { server, client: "aR3kRBVn", nonce: "1234", commitment };
const PAIR = `Server seed: ${server}\nHash: ${commitment}`;
const BLOCK = `${PAIR}\nClient seed: aR3kRBVn\nNonce: 1234`;
const OTHER = "ab".repeat(32);
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

const after = (text, params = {}, game = "dice") => paste(text, { page: "verificar", game, params });
const onHomePage = (text) => paste(text, parseRoute(""));
const asked = (route) => Object.fromEntries(questionsOf(route).map(({ field, offers }) => [field, offers]));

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
  [`${CALCULATOR}game=wheel&${THEIRS}&wheelRisk=low`, `wheel?${OURS}&risk=low`],
  [`${CALCULATOR}game=mines&${THEIRS}&plinkoRow=8`, `mines?${OURS}`],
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
  const { game, params } = parseRoute(`#/verificar/${opened}`);
  expect([after(pasted).game, settledIn(after(pasted))]).toEqual([game, params]);
});

test.each([
  `Semente do Servidor\r\n${server}\r\nSemente do Servidor (Hash)\r\n${commitment}\r\nSemente do Cliente\r\naR3kRBVn\r\nNonce\r\n1.234`,
  `Provably Fair\n${BLOCK}\nTotal bets made with pair\n2000\nCopy`,
  `Server seed: ${commitment} / Hash: ${server.toUpperCase()} / Client seed: aR3kRBVn / Nonce #1234`,
  `Next Server Seed (Hashed)\n${OTHER}\nNew Client Seed\nzzz\nClient Seed\naR3kRBVn\nNonce\n1234\n${server}\n${commitment}`,
  `{ "server_seed": "${server}", "server_seed_hash": "${commitment}",\n "client_seed": "aR3kRBVn", "nonce": 1234 }`,
  `**Server seed:** ${server}\n**Hashed server seed:** ${commitment}\n**Client seed:** aR3kRBVn\n**Nonce:** 1234`,
  `serverSeed=${server}&hash=${commitment}&clientSeed=aR3kRBVn&nonce=1234`,
  BLOCK.replace(commitment, commitment.replaceAll("0", "O")),
  BLOCK.replace(server, `${server.slice(0, 32)}\n${server.slice(32)}`).replace(/^/gm, "> "),
  `serverSeed,serverSeedHash,clientSeed,nonce,amount\n${server},${commitment},aR3kRBVn,1234,0.25`,
  `${BLOCK}\nhttps://cdn.example/shot.png?hm=${OTHER}`,
  `${CALCULATOR}game=dice&serverSeed=${server}&clientSeed=aR3kRBVn&nonce=1234\nhash ${commitment}`,
])("%j gives the whole bet at once", (text) => {
  expect([settledIn(after(text)), asked(after(text))]).toEqual([BET, {}]);
});

test.each([
  ["Juego: Mines (5 minas)", "mines", { mines: "5" }],
  ["Plinko (13 filas, riesgo alto)", "plinko", { rows: "13", risk: "high" }],
  ["Jogo: Keno\nRisco: Clássico", "keno", { risk: "classic" }],
  ["Juego\nMinas\nMinas\n7", "mines", { mines: "7" }],
  ['{"game":"pump","pumpDifficulty":"hard"}', "pump", { difficulty: "hard" }],
])("%j states its game and options", (heading, game, options) => {
  const route = onHomePage(`${heading}\n${BLOCK}`);
  expect([route.game, settledIn(route), asked(route)]).toEqual([game, { ...BET, ...options }, {}]);
});

test.each([
  [`${BLOCK.replace("aR3kRBVn", "aR3kRBVn porfa")}\nGame: Dice`, { client: ["aR3kRBVn", "aR3kRBVn porfa"] }],
  [`Dice\n${BLOCK} 100 USDT`, { nonce: ["1234", "100"] }],
  [`Dice\n${BLOCK}\no era el nonce 8`, { nonce: ["1234", "8"] }],
  [`Dice\n${PAIR}\nClient seed\nCopy\naR3kRBVn\nNonce: 1`, { client: ["Copy", "aR3kRBVn"] }],
  [`Mines 5 minas 2 diamantes\n${BLOCK}`, { game: ["mines"], mines: ["5"] }],
  [`Mines o Diamonds\n${BLOCK}`, { game: ["mines", "diamonds"] }],
  [`Mines 12/03/2026\n${BLOCK}`, { game: ["mines"], mines: [] }],
  [`Mines\n20\nUSDT\n${BLOCK}`, { mines: [] }],
  [`Plinko 12 filas 10 bolas\n${BLOCK}`, { game: ["plinko"], rows: ["12", "10"], risk: [] }],
  [`Game: Keno\n${BLOCK}`, { risk: [] }],
  [`Game: Pump\nDifficulty: Insane\n${BLOCK}`, { difficulty: [] }],
  [`el de la pelotita\n${BLOCK}`, { game: [] }],
  [`${server}\n${commitment}\nabc\n5`, { game: [], client: ["abc"], nonce: ["5"] }],
  [`Dice\n${PAIR}\nNonce\nClient Seed\n5\nabc123`, { client: ["abc123"], nonce: ["5"] }],
  [
    `En limbo, mi semilla de cliente es aR3kRBVn y la del servidor ${server}, ¿me robaron? Nonce 1234, hash ${commitment}`,
    { game: ["limbo"], client: ["aR3kRBVn"], nonce: ["1234"] },
  ],
  [`Dice\n${BLOCK}\nActive Server Seed (Hashed): ${OTHER}`, { client: ["aR3kRBVn"], nonce: ["1234"] }],
  [
    `Dice\n${BLOCK}\nServer seed: ${OTHER}`,
    { server: [server, OTHER], commitment: [commitment], client: ["aR3kRBVn"], nonce: ["1234"] },
  ],
  [`dice ${server}:lucky:73`, { game: ["dice"], server: [server], client: ["lucky"], nonce: ["73"] }],
  [
    `na roleta: ${server} carol_sp 5`,
    { game: ["roulette"], server: [server], client: ["carol_sp"], nonce: ["5"] },
  ],
  [
    `era dados\n${server}\n${commitment}\nmariposa\n9\ngracias 🙏`,
    { game: ["dice"], client: ["mariposa", "gracias"], nonce: ["9"] },
  ],
  [
    `[14/11/26, 22:03] Beto: perdí 500 pesos con 5 minas\nBeto: ${server}\nBeto: mi semilla es elgato22\nBeto: fue la apuesta 57`,
    { game: ["mines"], server: [server], client: ["elgato22"], nonce: ["57"], mines: ["5"] },
  ],
  [server, { code: [server] }],
])("%j asks", (text, questions) => expect(asked(onHomePage(text))).toEqual(questions));

test.each([
  [`dec 28, client seed is 777777, server seed was ${server} and it was my 64th bet`, "nonce", "64"],
  [`a 92ª aposta de 3 dias atrás, servidor ${server}`, "nonce", "92"],
  [`8 reds in a row (nonces 41-48) server=${server} client=abc`, "nonce", "48"],
  [`2 bombinhas, server ${server} client vaiquevai nonce92`, "nonce", "92"],
  [`2 bombinhas, server ${server} client vaiquevai nonce92`, "client", "vaiquevai"],
  [`servidor ${server} y mi cliente es mariposa y aposté 100usdt`, "client", "mariposa"],
  [`can you check this roll? mine is sunnyday and theirs is ${server} on bet #1203`, "client", "sunnyday"],
  [`semilla de cliente «aR3kRBVn» y la revelada «${server}»`, "server", server],
  [`nonce 5, and after rotating I got ${server}`, "server", server],
  [`mike77 at 11:48\nss: ${server}\ncs: luckyduck\nn: 286`, "client", "luckyduck"],
  [`mike77 had "luckyduck" on bet 286 with ${server}`, "client", "luckyduck"],
  [`popped on the 2nd pump ${server}:c0ffee42:15`, "nonce", "15"],
  [`on the 27th bet my seed was "balloon" and they revealed ${server}`, "client", "balloon"],
  [`roda 50 segmentos\n${server} | 2468 | 135`, "client", "2468"],
  [
    `[14/05/26, 23:14:15] Ana: ${server}\n[14/05/26, 23:16:40] Ana: mariposa\nfue la 73`,
    "client",
    "mariposa",
  ],
  [`a seed era ${OTHER} mas esquece essa\n${server}\naR3kRBVn\n5`, "server", server],
  [
    `Active Client Seed\nPz1Lk8vvQe\nActive Server Seed (Hashed)\n${OTHER}\nold one: ${server} aR3kRBVn nonce 88`,
    "client",
    "aR3kRBVn",
  ],
])("%j has its %s among the offers", (text, field, value) => {
  expect(asked(onHomePage(text))[field]).toContain(value);
});

test("a pair that proves itself is taken, even after the client seed's label", () => {
  const route = onHomePage(`${server} <- servidor\naR3kRBVn <- cliente\n${commitment} <- hash`);
  expect(settledIn(route)).toEqual({ server, commitment });
});

test.each(["my client seed is", "the new server seed hash is"])(
  "the code after %j is no server seed",
  (words) => {
    expect(asked(onHomePage(`dice, nonce 5, ${words} ${OTHER} I think`)).server).toBeUndefined();
  },
);

test("a doubtful client seed has values for rivals, and no words of the chat", () => {
  const notes = `cliente: 20260117\nservidor: ${server}\nperdida la jugada 44`;
  expect(asked(onHomePage(notes)).client).toEqual(["20260117"]);
  const labelsBelow = `${server}\nmariposa\nClient seed\n1234\nNonce`;
  expect(asked(onHomePage(labelsBelow)).client).toEqual(["1234", "mariposa"]);
});

test("a hash that would accuse the seed is never confirmed along with the rest", () => {
  const hashIn = (text, params) =>
    questionsOf(after(text, params)).find(({ field }) => field === "commitment");
  const byItself = { offers: [OTHER], proposal: undefined };
  expect(hashIn(`Server seed: ${server}\nI rotated and now see this hash: ${OTHER}`)).toMatchObject(byItself);
  expect(hashIn(`Server seed: ${server}`, { commitment: OTHER })).toMatchObject(byItself);
  expect(hashIn(`the seed is ${server} or ${"cd".repeat(32)}, and the hash is ${OTHER}`)).toMatchObject(
    byItself,
  );
  expect(hashIn("Nonce: 12", BET).proposal).toBe(commitment);
});

test("a number in a sentence is never confirmed along with the rest, unless it is labelled", () => {
  const nonceOf = (text) => questionsOf(onHomePage(text)).find(({ field }) => field === "nonce");
  expect(nonceOf(`dice on dec 28, server seed ${server}`)).toMatchObject({
    offers: ["28"],
    proposal: undefined,
  });
  expect(nonceOf(`dice on dec 28, server seed ${server} nonce 5`).proposal).toBe("5");
});

test.each([
  `Server seed\tClient seed\tNonce\tBet\n${server}\t5\t100`,
  `Server seed,Client seed,Bet,Nonce\n${server},aR3kRBVn,0,25,7`,
  `Bet\tNonce\tClient seed\tServer seed\tNote\n1\t100\t5\taR3kRBVn\t${server}`,
])("a row that is out of line with its headings is not read by them: %j", (text) => {
  const route = after(text);
  expect([settledIn(route).client, settledIn(route).nonce]).toEqual([undefined, undefined]);
});

test("an active pair's hash accuses no seed", () => {
  const { params } = after(`Active Server Seed (Hashed): ${OTHER}\nServer seed: ${server}`);
  expect([params.server, params.commitment]).toEqual([server, undefined]);
});

test("a labelled seed and hash that do not fit are compared, but one in both places is no seed", () => {
  expect(settledIn(after(`Server seed: ${server}\nHash: ${OTHER}`))).toEqual({ server, commitment: OTHER });
  expect(settledIn(after(`Server seed: ${commitment}\nHash: ${commitment}`))).toEqual({ commitment });
});

test("JSON gives a client seed exactly", () => {
  expect(settledIn(after(String.raw`{"clientSeed":"a\"\u00f1 :-)"}`))).toEqual({ client: 'a"ñ :-)' });
});

test("a record brings its game, options and play", () => {
  const route = after(JSON.stringify({ data: recordOf("mines") }));
  expect([route.game, Object.keys(settledIn(route)).sort()]).toEqual([
    "mines",
    ["client", "commitment", "mines", "nonce", "picks", "record"],
  ]);
});

test.each([
  ["hola", { refusal: "nothing" }],
  ["javascript:alert(1)", { refusal: "nothing" }],
  ["https://stake.com/casino/games/dice?iid=house:1", { refusal: "no-seeds" }],
  ["https://imgur.com/a/x1Y2z3", { refusal: "no-seeds" }],
  [`${PAIR}\n${OTHER}\n${sha256(OTHER)}`, { refusal: "many-bets" }],
  [JSON.stringify([recordOf("dice"), recordOf("keno")]), { refusal: "many-bets" }],
  [`${JSON.stringify(recordOf("dice")).slice(0, -1)}\n${server}`, { refusal: "broken-record" }],
  [`Game: Sweet Bonanza\nServer seed: ${server}`, { refusal: "unknown-game", name: "Sweet Bonanza" }],
  ["a.".repeat(25_001), { refusal: "too-long" }],
])("refusal %#", (text, refusal) => expect(after(text)).toEqual(refusal));

test.each([
  [`https://www.sweepstakes.com/provably-fair/calculation?game=dice&${THEIRS}`, "sweepstakes.com", undefined],
  [`https://casino.example/fair/#x=${server}&y=${commitment}`, "casino.example", "text"],
  [`https://stake.com.evil.example/?${THEIRS}`, "stake.com.evil.example", undefined],
  [`https://stake.com@evil.example/?${THEIRS}`, "evil.example", undefined],
  [`https://casino.example/verificar/dice?${THEIRS}`, "casino.example", undefined],
  [`http://192.0.2.1:8080/#/verify/${server}`, "192.0.2.1", undefined],
  [`jugué en Shuffle\n${BLOCK}`, "Shuffle", "text"],
  [`Aviator\nServer seed: ${server}\nHash: ${OTHER}`, "Aviator", undefined],
  [`Server seed: ${server}\nHash: ${sha256(Buffer.from(server, "hex"))}`, undefined, "bytes"],
  [`Seed:NotHexAtAll0123456789 Cipher:${sha256("NotHexAtAll0123456789")}`, undefined, "text"],
])("%j is another casino's", (text, casino, fit) => expect(after(text)).toEqual({ casino, fit }));

test("a casino's name in a client seed is no casino", () => {
  expect(settledIn(after(BLOCK.replace("aR3kRBVn", "Blaze"))).client).toBe("Blaze");
});

test("what was entered stays if it is provably of the same bet", () => {
  const link = `${CALCULATOR}game=limbo&serverSeed=${server}&clientSeed=aR3kRBVn&nonce=1234`;
  for (const route of [
    after(link, { commitment }),
    after(link, { server: commitment, commitment }),
    after(server, { ...BET, server: undefined }),
    after(commitment, { ...BET, commitment: undefined }),
  ])
    expect([settledIn(route), asked(route)]).toEqual([BET, {}]);
  expect(settledIn(after(server, after(commitment).params))).toEqual({ server, commitment });
  expect(settledIn(after(BLOCK, { ...BET, target: "50" })).target).toBe("50");
});

test("it is only offered if it may be", () => {
  const earlier = { server: [server], commitment: [commitment], client: ["aR3kRBVn"] };
  for (const text of ["el nonce es 12", "Nonce: 12"]) {
    const route = after(text, { ...BET, mines: "5", picks: "1" }, "mines");
    expect(asked(route)).toMatchObject({ ...earlier, game: ["mines"], mines: ["5"] });
    expect([route.params.nonce, route.params.picks]).toEqual(["12", undefined]);
  }
  expect(asked(after(`Game: Limbo\n${PAIR}`, BET))).toEqual({ nonce: ["1234"] });
  expect(asked(after(`Server seed: ${server}`, { commitment: OTHER })).commitment).toEqual([OTHER]);
});

test("and goes if it is of another", () => {
  const { params } = after(`Game: Mines\nServer seed: ${OTHER}`, { ...BET, mines: "5" }, "mines");
  expect(fragmentOf({ page: "", params })).toBe(`#/?server=${OTHER}&confirm=1`);
  const bet = `Server seed: ${server}\nClient seed: aR3kRBVn\nNonce: 1234`;
  for (const left of [{}, { client: "aR3kRBVn" }, { client: "aR3kRBVn", nonce: "9" }])
    expect(after(bet, { ...left, commitment: OTHER }).params.commitment).toBeUndefined();
});

test("any page of ours opens, but a bare link gives way to seeds beside it", () => {
  expect(fragmentOf(after(`https://example.org/en/#${OURS}`, {}, "keno"))).toBe(`#/verificar?${OURS}`);
  for (const link of [
    "https://example.org/estimador-rtp/#rtp=94",
    "https://example.org/#/estimador-rtp?rtp=94",
  ])
    expect(fragmentOf(after(link))).toBe("#/estimador-rtp?rtp=94");
  expect(after(`https://example.org/verificar/dice/\nServer seed: ${server}`).params.server).toBe(server);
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
    expect(settledIn(after(text))).toEqual({ server, client: "aR3kRBVn", nonce: "1234" });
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

const SALT = "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4";

test.each([
  [`Hash\n${OTHER}\nSeed\n${SALT}`, { hash: OTHER, salt: SALT }],
  [`${SALT} ${OTHER}`, { hash: OTHER, salt: SALT }],
  [
    JSON.stringify({ data: { crashGameList: [{ crashpoint: 2, hash: { hash: OTHER } }, {}] } }),
    { hash: OTHER },
  ],
])("%j is a Crash round", (text, fields) => {
  const route = onHomePage(text);
  expect([route.game, settledIn(route), asked(route)]).toEqual(["crash", fields, {}]);
});

test("a bare code is a round's hash on that game's page, and becomes one when the game is changed", () => {
  for (const route of [after(OTHER, {}, "slide"), routeToGame("slide", onHomePage(OTHER))])
    expect([route.game, settledIn(route), asked(route)]).toEqual(["slide", { hash: OTHER }, {}]);
});

test("a record of no known shape still gives its options", () => {
  const bet = {
    ...{ id: "1", game: "wheel", amount: 0.5, currency: "usdt", nonce: 5, state: { risk: "high" } },
    ...{ clientSeed: { seed: "a" }, serverSeed: { seed: server, seedHash: commitment } },
  };
  expect(after(JSON.stringify({ data: { bet } }))).toMatchObject({ game: "wheel", params: { risk: "high" } });
});
