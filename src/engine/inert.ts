/** What breaks a line, drives a terminal, or turns the text after it around. */
const ACTIVE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text from outside, with each such character spelt out as JSON would, `\u202e`. So JSON stays the same JSON. */
export function inert(text: string): string {
  if (text.search(ACTIVE) < 0) return text;
  return text.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function inertJson(value: unknown): string {
  return inert(JSON.stringify(value));
}
