import { digest } from "../domain/digest.ts";

/** A word that is the same for the same seed and purpose, and that no rule can know. */
export function madeUpWord(seed: number, purpose: string): string {
  const bytes = Buffer.from(digest([seed, purpose]), "hex").subarray(0, 7);
  return [...bytes]
    .map((byte, index) => (index % 2 === 0 ? "bdfgklmnprstvz"[byte % 14] : "aeiou"[byte % 5]))
    .join("");
}

export function shuffled<T>(items: T[], seed: number): T[] {
  return items
    .map((item, index) => ({ item, rank: digest([seed, index]) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ item }) => item);
}
