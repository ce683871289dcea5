import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { z } from "zod";
import { packagePath } from "../../config/own-package.ts";
import { groupBy } from "../../domain/group-by.ts";
import { Intent } from "./intents.ts";
import { scoreWords, type WordScores } from "./word-scores.ts";
import { cuesIn, wordingOf } from "./words.ts";

export interface Phrasings extends WordScores {
  /** Each one's intent, by its place in `Intent`, and the summed weight of its ideas. */
  examples: { label: number; mass: number }[];
  /** The places of the examples that hold each idea. An idea weighs more, the fewer intents use it. */
  ideas: [idea: string, { weight: number; holders: number[] }][];
}

/** Reads and scores the example phrasings. The build runs this, and the built program loads the result. */
export default function learnPhrasings(): Phrasings {
  const file = readFileSync(packagePath("src", "conversation", "understanding", "phrasings.yaml"), "utf8");
  const phrasings = z.record(Intent, z.string()).parse(load(file));
  const examples = Intent.options
    .flatMap((intent, label) =>
      phrasings[intent]
        .trim()
        .split(/ \| |\n/)
        .map((text) => ({ label, ...wordingOf(text.replaceAll("NAME", "somename")) })),
    )
    .map((example, place) => ({ ...example, place, mass: 0 }));
  const ideas: Phrasings["ideas"] = [];
  for (const [idea, holders] of groupBy(examples, (example) => example.ideas)) {
    const weight = Math.log(1 + Intent.options.length / new Set(holders.map(({ label }) => label)).size) ** 2;
    for (const holder of holders) holder.mass += weight;
    ideas.push([idea, { weight, holders: holders.map(({ place }) => place) }]);
  }
  return {
    examples: examples.map(({ label, mass }) => ({ label, mass })),
    ideas,
    ...scoreWords(
      examples.map((one) => ({ label: one.label, words: cuesIn(one) })),
      Intent.options.length,
    ),
  };
}
