import { z } from "zod";

export type Environment = Record<string, string | undefined>;

export const Flag = z.stringbool("must be true or false.").default(false);

export function wholeNumber(min: number, max: number, fallback: number): z.ZodDefault<z.ZodType<number>> {
  const hint = `must be a whole number from ${min} to ${max}.`;
  return z.coerce.number(hint).int(hint).min(min, hint).max(max, hint).default(fallback);
}

export function httpUrl(example: string): z.ZodOptional<z.ZodURL> {
  return z.url({ protocol: /^https?$/, error: `must be an http(s) URL, such as ${example}.` }).optional();
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|::1|127(?:\.\d{1,3}){3})$/.test(host);
}
