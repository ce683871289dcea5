import { readFile, stat } from "node:fs/promises";
import { type Document, isMap, isNode, isScalar, LineCounter, parseAllDocuments, visit } from "yaml";
import type { z } from "zod";
import { ConfigError, messageOf } from "../domain/errors.ts";

/** A snapshot's list of 5,000 pods has about 20. */
const MAX_MEGABYTES = 64;

type Path = readonly PropertyKey[];

/** Every document of a YAML or JSON file. All faults are reported at once, each with its line. */
export async function readYamlDocuments<T>(file: string, schema: z.ZodType<T>): Promise<T[]> {
  const { size } = await stat(file).catch(() => ({ size: 0 }));
  if (size > MAX_MEGABYTES * 2 ** 20)
    throw new ConfigError(
      `${file} is over ${MAX_MEGABYTES} MB, which is the limit. Split it, or save one namespace at a time.`,
    );
  const text = await readFile(file, "utf8").catch((error: unknown) => {
    throw new ConfigError(`Cannot read ${file} (${messageOf(error)}). Check the path.`);
  });
  // The parser takes a lone carriage return for text, so one comment would swallow the rest of the file.
  const source = text.replace(/\r(?!\n)/g, "\n");
  const lineCounter = new LineCounter();
  const faults: string[] = [];
  const values: T[] = [];
  const report = (offset: number, message: string): void => {
    faults.push(`${file}:${lineCounter.linePos(offset).line}: ${message}`);
  };

  for (const document of parseAllDocuments(source, { lineCounter, merge: true, prettyErrors: false })) {
    const data = toData(document, report);
    if (data === null) continue;
    const result = schema.safeParse(data);
    if (result.success) values.push(result.data);
    for (const issue of result.error?.issues ?? []) {
      const path =
        issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      const message = issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message;
      report(offsetOf(document, path), [pathName(issue.path), message].filter(Boolean).join(": "));
    }
  }
  if (faults.length > 0) throw new ConfigError(faults.join("\n"));
  return values;
}

/** The one document of a file, or undefined when it holds none. */
export async function readYamlFile<T>(file: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const [first, ...rest] = await readYamlDocuments(file, schema);
  if (rest.length > 0) throw new ConfigError(`${file} holds several YAML documents. Join them into one.`);
  return first;
}

/** Null when the document is empty or is not YAML. */
function toData(document: Document, report: (offset: number, message: string) => void): unknown {
  const faults = document.errors.slice(0, 1).map(({ pos, message }) => ({
    offset: pos[0],
    message: `${message}. Check the indentation and the brackets.`,
  }));
  visit(document, {
    Alias(_key, alias) {
      const message = `*${alias.source} names no anchor. Quote values that start with *.`;
      if (!alias.resolve(document)) faults.push({ offset: alias.range?.[0] ?? 0, message });
    },
  });
  for (const { offset, message } of faults) report(offset, message);
  return faults.length > 0 ? null : document.toJS();
}

/** Where the path's last key stands, or else the nearest parent that exists. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parentPath = path.slice(0, -1);
  const parent = document.getIn(parentPath, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, parentPath);
}

function pathName(path: Path): string {
  return path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`))
    .join("");
}
