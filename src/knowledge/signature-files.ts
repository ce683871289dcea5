import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { strictKeys } from "../config/schema-hints.ts";
import { ErrorClass, SpecFact } from "../domain/ports/signatures.ts";

const Lines = z.preprocess((value) => [value].flat(), z.array(z.string("write it as text.").min(1)));

/** YAML ends a value that is written with | or > with a line break, which no log line has. */
const withoutLastBreak = (source: string): string => source.replace(/\n+$/, "");
const Source = z.string().transform(withoutLastBreak);

/** A signature as a file has it. */
export const Written = strictKeys({
  id: z.string("give the signature a name."),
  class: z.enum(ErrorClass.options, `write one of ${ErrorClass.options.join(", ")}.`),
  pattern: Lines.refine((all) => all.length > 0, "give at least one pattern.").transform((all) =>
    all.map(withoutLastBreak),
  ),
  also: Source.optional(),
  unless: Source.optional(),
  vague: z.boolean().default(false),
  cause: z.string("say what the error means."),
  fix: z.string("say what to do about it."),
  confirm: z
    .array(strictKeys({ fact: SpecFact, cause: z.string().optional(), fix: z.string().optional() }))
    .default([]),
  matches: Lines.default([]),
  ignores: Lines.default([]),
});
export type Written = z.infer<typeof Written>;

export async function yamlFilesAt(paths: string[]): Promise<string[]> {
  const filesAt = async (path: string): Promise<string[]> => {
    if (!(await stat(path)).isDirectory()) return [path];
    // A mounted ConfigMap keeps a second copy of each file in a hidden folder.
    const names = (await readdir(path, { recursive: true })).filter(
      (name) => /\.ya?ml$/i.test(name) && !/(?:^|[/\\])\./.test(name),
    );
    if (names.length === 0)
      throw new Error(`${path} holds no .yaml file. Add one, or take the folder out of the setting.`);
    return names.sort().map((name) => join(path, name));
  };
  return (await Promise.all(paths.map(filesAt))).flat();
}
