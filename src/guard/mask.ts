import { LRUCache } from "lru-cache";
import { isNoSecret, MASK, NAMED_VALUES, SHAPES } from "./secret-patterns.ts";

/** These hold the names by which Belay finds an object again. */
const REFERENCES = new Set(["cluster", "namespace", "name"]);

/** A model's provider wants these back bit for bit, and they are not readable anyway. */
const SEALED = /^(?:encrypted_content|(?:thought_?)?signature)$/i;

/** One list for the process, since no text may pass any of `mask`'s many callers without it. */
let operatorPatterns: readonly RegExp[] = [];

/** Texts that held nothing to mask. A name or a log line passes here several times on its way. */
const clean = new LRUCache<string, true>({ max: 5000 });
const MAX_REMEMBERED_CHARS = 400;

export function maskAlso(patterns: readonly RegExp[]): void {
  operatorPatterns = patterns;
  clean.clear();
}

/** Hides credentials. Text without any comes back unchanged, and masking twice equals masking once. */
export function mask(text: string): string {
  if (text.length > MAX_REMEMBERED_CHARS) return masked(text);
  if (clean.get(text)) return text;
  const result = masked(text);
  // A copy, since a slice would keep the whole of a large log alive.
  if (result === text) clean.set(structuredClone(text), true);
  return result;
}

function masked(text: string): string {
  const known = SHAPES.reduce(
    (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
    operatorPatterns.reduce((rest, pattern) => rest.replace(pattern, MASK), text),
  );
  return NAMED_VALUES.reduce((rest, pattern) => rest.replace(pattern, maskValue), known);
}

/** For a log that is masked entry by entry: only private keys span several. */
export function maskKeys(log: string): string {
  return log.includes("PRIVATE KEY") ? mask(log) : log;
}

export function isSecretName(name: string): boolean {
  return NAMED_VALUES.some((pattern) => `${name}=x`.replace(pattern, maskValue).endsWith(MASK));
}

/** Masks the text in a JSON value. */
export function maskDeep<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (key, part) =>
    typeof part === "string" && !REFERENCES.has(key) && !SEALED.test(key) ? mask(part) : part,
  );
}

function maskValue(whole: string, name: string, value: string): string {
  const opening = /^\\?["']/.exec(value)?.[0] ?? "";
  const closing = value.endsWith(opening) ? opening : "";
  const inside = value.slice(opening.length, value.length - closing.length);
  const isMasked = /^[\w.-]{0,11}\*\*\*[,;.)}\]]*$/.test(inside);
  return isMasked || isNoSecret(name, inside) ? whole : `${name}${opening}${MASK}${closing}`;
}
