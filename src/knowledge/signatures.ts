import { LRUCache } from "lru-cache";
import { z } from "zod";
import { stampOf } from "../config/reloading.ts";
import { readYamlDocuments } from "../config/yaml-file.ts";
import { digest } from "../domain/digest.ts";
import { ConfigError, messageOf } from "../domain/errors.ts";
import { oneLine } from "../domain/phrases.ts";
import type { Signatures } from "../domain/ports/signatures.ts";
import { mapInSlices } from "../domain/slices.ts";
import readBundled from "./bundled-signatures.prebuilt.ts";
import { Written, yamlFilesAt } from "./signature-files.ts";

/** Patterns see this much of a text, which bounds the time that they take. */
const MAX_TEXT_CHARS = 4000;
const MAX_REMEMBERED = 5000;
/** V8 compiles a pattern at its first use, once for narrow characters and once for wide ones, and fully only for a long text. */
const SAMPLES = ["~", "…"].map((character) => character.repeat(1001));
const ALWAYS_KNOWN = ["workload", "namespace", "container", "image", "service_account", "node"];
const FROM_FACTS = [
  "claim",
  "mount",
  "source",
  "memory_limit",
  "heap_flag",
  "sidecar",
  "command",
  "max_replicas",
  "taint",
];

/** These patterns are valid, but would never match what their author meant. */
const TYPING_MISTAKES: [sign: RegExp, message: string][] = [
  [/[\b]/, "in double quotes, \\b is a backspace. Use single quotes."],
  [/\u00a0/, "this has a no-break space. Replace it with a plain one."],
  [/^[‘“„].*[’”“]$/, "this is in curly quotes. Use straight single quotes."],
  [
    /^\/[^/]* [^/]*\/[gim]*$/,
    "write the pattern without slashes around it. To match a first slash, write [/].",
  ],
];

type Pattern = (
  text: string,
) => { matched: string; captures: Record<string, string | null | undefined> } | undefined;
type Compile = (source: string) => Pattern;

export interface Signature extends Written {
  match: Signatures["match"];
}

function native(source: string): Pattern {
  const pattern = new RegExp(source, "i");
  return (text) => {
    const match = pattern.exec(text);
    return match ? { matched: match[0], captures: match.groups ?? {} } : undefined;
  };
}

/** RE2 runs in linear time, so no pattern that a user writes can hang the process. */
async function linear(): Promise<Compile> {
  const { RE2JS } = await import("re2js");
  return (source) => {
    const pattern = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
    return (text) => {
      const matcher = pattern.matcher(text);
      if (!matcher.find()) return undefined;
      const captures = Object.keys(pattern.namedGroups()).map((name) => [name, matcher.group(name)]);
      return { matched: matcher.group() ?? "", captures: Object.fromEntries(captures) };
    };
  };
}

function compiled(written: Written, compile: Compile): Signature {
  const { id, vague: isVague, cause, fix, confirm } = written;
  const patterns = written.pattern.map(compile);
  const [also, unless] = [written.also, written.unless].map((source) =>
    source ? compile(source) : undefined,
  );
  return {
    ...written,
    match(text, context = "") {
      for (const pattern of patterns) {
        const hit = pattern(text);
        if (!hit) continue;
        const beside = also && (also(text) ?? also(context));
        if (unless?.(text) || (also && !beside)) return undefined;
        const captures = [beside, hit].flatMap((one) =>
          Object.entries(one?.captures ?? {}).filter(([, value]) => value),
        );
        return {
          id,
          class: written.class,
          isVague,
          cause,
          fix,
          confirm,
          matched: hit.matched,
          captures: Object.fromEntries(captures) as Record<string, string>,
        };
      }
      return undefined;
    },
  };
}

/** What is wrong with a signature, each with the key that holds the mistake. */
export function mistakesIn(signature: Signature): { path: (string | number)[]; message: string }[] {
  const captured = [...[...signature.pattern, signature.also].join().matchAll(/\(\?P?<(\w+)>/g)].map(
    ([, name]) => name,
  );
  const known = [...captured, ...ALWAYS_KNOWN, ...FROM_FACTS];
  const words = [signature, ...signature.confirm].flatMap(({ cause, fix }) => [cause, fix]).join();
  const examples = (key: "matches" | "ignores", message: string): ReturnType<typeof mistakesIn> =>
    signature[key].flatMap((line, index) =>
      Boolean(signature.match(line)) === (key === "matches") ? [] : { path: [key, index], message },
    );
  return [
    ...examples("matches", "the pattern does not match this line."),
    ...examples("ignores", "the pattern matches this line."),
    ...[...words.matchAll(/\{(\w+)[|}]/g)].flatMap(([, name]) =>
      known.includes(name)
        ? []
        : { path: ["cause"], message: `{${name}} is not captured. Add (?<${name}>…) to the pattern.` },
    ),
  ];
}

let bundled: Signature[] | undefined;

/** Tests check these signatures, so they run as plain regular expressions. */
export async function bundledSignatures(): Promise<Signature[]> {
  bundled ??= (await readBundled()).signatures.map((one) => compiled(one, native));
  return bundled;
}

export async function ownSignatures(paths: string[]): Promise<Signature[]> {
  if (paths.length === 0) return [];
  const compile = await linear();
  const Own = Written.transform((written, context) => {
    for (const key of ["pattern", "also", "unless"] as const)
      for (const [sign, message] of TYPING_MISTAKES)
        if ([written[key] ?? []].flat().some((source) => sign.test(source)))
          context.addIssue({ code: "custom", path: [key], message });
    try {
      const signature = compiled(written, compile);
      for (const mistake of mistakesIn(signature)) context.addIssue({ code: "custom", ...mistake });
      return signature;
    } catch (error) {
      const message = `${messageOf(error)}. Patterns are in RE2's syntax, which has no look-around and no back-references.`;
      context.addIssue({ code: "custom", path: ["pattern"], message });
      return z.NEVER;
    }
  });
  const File = z.array(Own, 'write a list, in which each signature starts with "- id:".');
  try {
    return (await Promise.all((await yamlFilesAt(paths)).map((file) => readYamlDocuments(file, File)))).flat(
      2,
    );
  } catch (error) {
    throw new ConfigError(`BELAY_SIGNATURES is not usable:\n${messageOf(error)}`);
  }
}

/** A user's signature wins over a bundled one, and takes the place of one with the same id. */
export async function loadSignatures(paths: string[], isForAServer = false): Promise<Signatures> {
  const [own, all] = await Promise.all([ownSignatures(paths), bundledSignatures()]);
  const others = all.filter(({ id }) => !own.some((one) => one.id === id));
  const tier = (one: Signature): number => (one.vague ? 3 : 0) + (own.includes(one) ? 0 : one.also ? 1 : 2);
  const ordered = [...own, ...others].sort((a, b) => tier(a) - tier(b));
  // Matches are cached, because the same line is seen in each step of an investigation and by each thread.
  const winners = new LRUCache<string, number>({ max: MAX_REMEMBERED });
  const firstMatch: Signatures["match"] = (text, context) => {
    const beside = context?.slice(0, 4 * MAX_TEXT_CHARS);
    const key = digest([text, beside ?? ""]);
    const winner = winners.get(key) ?? ordered.findIndex((one) => one.match(text, beside));
    winners.set(key, winner);
    return ordered[winner]?.match(text, beside);
  };
  let compiling: Promise<unknown> | undefined;
  return {
    async compile() {
      if (isForAServer) compiling ??= mapInSlices(all, (one) => SAMPLES.map((sample) => one.match(sample)));
      await compiling;
    },
    match(whole, context) {
      const text =
        whole.length > MAX_TEXT_CHARS
          ? `${whole.slice(0, MAX_TEXT_CHARS / 2)}\n${whole.slice(-MAX_TEXT_CHARS / 2)}`
          : whole;
      const found = firstMatch(text, context);
      // A message may be wrapped over several lines.
      return text.includes("\n") && (!found || found.isVague)
        ? (firstMatch(oneLine(text), context) ?? found)
        : found;
    },
  };
}

export async function signaturesStamp(paths: string[]): Promise<string> {
  return (await Promise.all((await yamlFilesAt(paths)).map(stampOf))).join();
}
