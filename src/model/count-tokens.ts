import { createRequire } from "node:module";
import { estimateTokens } from "../domain/ports/model.ts";

/** The encoder is quadratic in a run without spaces. Cutting the text can only raise the count. */
const CHUNK_CHARS = 500;
const AS_TEXT = { disallowedSpecial: new Set<string>() };

/** The size of a value as JSON: at least a token for four characters, and by OpenAI's o200k_base where that could exceed the limit. */
export function countTokens(value: unknown, limit: number): number {
  const json = JSON.stringify(value);
  const least = estimateTokens(value);
  // No token is shorter than a byte, so most requests fit without the encoder, which is slow to load and large.
  if (least > limit || Buffer.byteLength(json) <= limit) return least;
  const { countTokens: count }: typeof import("gpt-tokenizer/encoding/o200k_base") = createRequire(
    import.meta.url,
  )("gpt-tokenizer/encoding/o200k_base");
  let tokens = 0;
  for (let at = 0; at < json.length && tokens <= limit; at += CHUNK_CHARS)
    tokens += count(json.slice(at, at + CHUNK_CHARS), AS_TEXT);
  return Math.max(tokens, least);
}
