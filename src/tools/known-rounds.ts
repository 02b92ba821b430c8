/**
 * Real rounds of each chain, as [round, hash], from the tests and scripts of public projects:
 * lotuseuy/stake-provably-fair-verifier, lucasholder/fair, KyranRana/stake-provably-fair-api and
 * Kyran121/provably-fair-verifierform-stake. Add a later round, then run `npm run checkpoints`.
 */
export const KNOWN_ROUNDS: Record<string, readonly (readonly [round: number, hash: string])[]> = {
  "stake.com-crash": [
    [602154, "f951df36a7a0781b332493fe5d0fe38f64a0517d9318c20a664ff88142b89699"],
    [602155, "ec43103fc75da482a4fb4b7d8ff70606099693920c70b6bda002dca7d6711a80"],
    [602162, "fabf1c91de4b2e4bdf5ebc582fceb7bd7851420f7aa6ba9dc1eaa7be7dca583f"],
    [1126614, "5844bf329a6334074778ab8a5f0960e24f9eec43f83bbd98ac0a9f8bcd87184e"],
    [2011655, "b4e7b335045da0a2666145980d03ed440a2e150e5369c72c7e6e24aeeb95f791"],
    [4324895, "1f93980af45e9f01a6dacf9d203eb568065994fd7e2039a771dd86f6a99e36e6"],
    [6221090, "cc537daff38b7e3c6ed9c1254f215e7db1eb4303397ee53d6ee2b88364c0cb30"],
    [6987723, "663691dfddeffa7527b14a607e17d176830944cc35aa30030415a81fc9551423"],
    [6987785, "d8276461230081da5d9e251397b511bbf792725786c3d9c79b386c665cbba63f"],
    [6987802, "f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c"],
  ],
  "stake.com-slide-2": [
    [3925406, "3639a5f3f1d3a843b1e5a89014730548ef7ef086b6a234b0f141a8e4ad082990"],
    [3925485, "03efcc43c56d7a1bf0f77bc13d55f93c50889eca19f29d1acb985fe78fc329eb"],
    [3925498, "9e6551f40e1f3c6ccda442b5af676c68c8ab019031cb60b46239a174874e6033"],
  ],
};
