/** What players suspect. Each is a question in the test for rigging, and the last three are about Blackjack. */
export const SUSPICIONS = ["wins", "raised", "big", "deals", "draws", "dealer"] as const;
export type Suspicion = (typeof SUSPICIONS)[number];

/** Something good for the player, whose chance was known before it was drawn. */
export interface TestedEvent {
  readonly suspicion: Suspicion;
  readonly chance: number;
  readonly happened: boolean;
}
