export type Language = "es" | "en";
export type Bilingual<Words> = Readonly<Record<Language, Words>>;

/** The compiler holds the English to the shape of the Spanish, so neither can lack a message. */
export function bilingual<Words>(es: Words, en: NoInfer<Words>): Bilingual<Words> {
  return { es, en };
}
