import { expect, test } from "vitest";
import { GAME_IDS } from "../engine/games/registry.ts";
import { addressOf, PLACES, rootFrom, routeAt } from "./address.ts";
import { linkTo } from "./route.ts";

test.each([
  [linkTo("verificar"), "es", ""],
  [linkTo("verificar", undefined, { server: "a b" }), "en", "en/#server=a+b"],
  [
    linkTo("verificar", "mines", { client: "#/?&", nonce: undefined }),
    "es",
    "verificar/mines/#client=%23%2F%3F%26",
  ],
  [linkTo("historial", "keno"), "en", "en/historial/keno/"],
  [linkTo("estimador-rtp", undefined, { rtp: "96" }), "es", "estimador-rtp/#rtp=96"],
  // Whatever a link calls a game stays out of the path, which the host would see.
  [linkTo("verificar", "0f6e8aba", { nonce: "1" }), "en", "en/#/verificar/0f6e8aba?nonce=1"],
])("%j in %s is at %j, and back", (route, language, address) => {
  expect(addressOf(route, language)).toBe(address);
  const { pathname, hash } = new URL(address, "https://example.org/");
  expect(routeAt(pathname.slice(1), hash)).toEqual(route);
});

test.each([
  ["auditoria", "", linkTo("auditoria")],
  ["en/verificar/dice/index.html", "#nonce=1", linkTo("verificar", "dice", { nonce: "1" })],
  ["index.html", "#client=why?", linkTo("verificar", undefined, { client: "why?" })],
  ["cerraduras/", "#/historial/limbo?to=9", linkTo("historial", "limbo", { to: "9" })],
  ["", "#auditoria", linkTo("auditoria")],
  ["", "#verificar/keno?nonce=2", linkTo("verificar", "keno", { nonce: "2" })],
])("%s%s", (path, fragment, route) => {
  expect(routeAt(path, fragment)).toEqual(route);
});

test("every game has its pages, and the replay has one for search engines in each language", () => {
  for (const game of GAME_IDS) expect(PLACES.get(`en/verificar/${game}/`).indexed).toBe(true);
  const replays = [...PLACES].filter(([, { route, indexed }]) => route.page === "historial" && indexed);
  expect(replays.map(([path]) => path)).toEqual(["historial/dice/", "en/historial/dice/"]);
});

test("every page finds the root, with or without its last slash", () => {
  const site = "https://example.org/any/folder/";
  for (const path of [...PLACES.keys()].flatMap((each) => [each, each.slice(0, -1)]))
    expect(new URL(rootFrom(path), site + path).href).toBe(site);
});
