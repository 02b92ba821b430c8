/**
 * The hash chains behind Crash and Slide. Each round's hash, as lower-case text, hashes to the round
 * before. The operator announced each chain's last hash before its salt, a Bitcoin block hash, existed.
 * No salt here has been compared with Bitcoin itself, and no chain is known for Zoo.
 */
export const CHAIN_GAMES = ["crash", "slide"] as const;
export type ChainGame = (typeof CHAIN_GAMES)[number];

export const CHAIN_LENGTH = 10_000_000;

export interface Chain {
  readonly id: string;
  readonly site: string;
  readonly game: ChainGame;
  /** Unknown for a retired chain whose announcement cannot be read. */
  readonly terminatingHash: string | undefined;
  readonly salt: string;
  readonly block: number;
  readonly announcement: string;
  /** Real rounds have been walked to the end of this chain, and give their multipliers with this salt. */
  readonly confirmed: boolean;
}

export const CHAINS: readonly Chain[] = [
  {
    id: "stake.com-crash",
    site: "stake.com",
    game: "crash",
    terminatingHash: "78a9757d3be42b74a3f70239078ad9317125fe9ee630d5bdada46de963e56752",
    salt: "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4",
    block: 584500,
    announcement: "https://bitcointalk.org/index.php?topic=5162888.0",
    confirmed: true,
  },
  {
    id: "stake.com-slide-2",
    site: "stake.com",
    game: "slide",
    terminatingHash: "8fdb3105bc0eee5ab95ebd3b94084a261422af67b53fca4d2ba480f32e3b7bae",
    salt: "00000000000000000000644330e1340fc6e894a95c37060bdd180ed11d068944",
    block: 650200,
    announcement: "https://bitcointalk.org/index.php?topic=5278260.0",
    confirmed: true,
  },
  {
    id: "stake.com-slide-1",
    site: "stake.com",
    game: "slide",
    terminatingHash: undefined,
    salt: "0000000000000000000b20f796f5421cac95c4efb06c6bbf6408d6f9b5d7b9dc",
    block: 631111,
    announcement: "https://bitcointalk.org/index.php?topic=5249741.0",
    confirmed: false,
  },
  {
    id: "stake.us-crash",
    site: "stake.us",
    game: "crash",
    terminatingHash: "b285201a65c7c0c9e9316f91e37b134f3f8629fc0e8d24f0307893b53b286db3",
    salt: "000000000000000000066448f2f56069750fc40c718322766b6bdf63fdcf45b8",
    block: 747460,
    announcement: "https://bitcointalk.org/index.php?topic=5408287.0",
    confirmed: false,
  },
  {
    id: "stake.us-slide",
    site: "stake.us",
    game: "slide",
    terminatingHash: "767ef376909b0319928ff50aede3565545e7698b003378e44d69f7d787a707f4",
    salt: "000000000000000000066448f2f56069750fc40c718322766b6bdf63fdcf45b8",
    block: 747460,
    announcement: "https://bitcointalk.org/index.php?topic=5408287.0",
    confirmed: false,
  },
];

export function currentSalt(game: ChainGame): string | undefined {
  return CHAINS.find((chain) => chain.game === game && chain.site === "stake.com" && chain.confirmed)?.salt;
}
