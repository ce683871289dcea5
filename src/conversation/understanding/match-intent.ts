import { LRUCache } from "lru-cache";
import { Intent } from "./intents.ts";
import learnPhrasings, { type Phrasings } from "./phrasings.prebuilt.ts";
import { chancesBy } from "./word-scores.ts";
import { corrected, cuesIn, ideasIn, isAsking, type Names, type Wording, wordingOf } from "./words.ts";

/** Under this score, Belay has not understood. */
export const UNDERSTOOD = 0.36;
export const LIKELY = 0.55;
/** From this score, a message says much the same as an example. */
export const CLEAR = 0.72;
/** A word that fewer examples hold, such as "billing", may well be a name. */
export const OFTEN = 10;
/** A longer message is a report or a paste, so only its end is scored. */
const MAX_CHARS = 600;
/** A word that no example has may be a name, so it counts less than a rare one. */
const UNKNOWN_WEIGHT = 1.5;
/** How much the three nearest examples count. */
const NEAREST = [0.6, 0.25, 0.15];
/** These words are often the names of workloads or namespaces. */
const MAY_NAME = ideasIn("search database prod");
/** A question in the same message wins over these. */
const SMALL_TALK: Intent[] = ["greeting", "thanks", "remark", "refusal"];

const ASKED_OF_PEOPLE: Intent[] = ["author", "changes", "diagnose", "health", "approval", "effect", "owner"];

export interface Match {
  intent: Intent;
  score: number;
  /** It has no word that could be a name. */
  isPlain: boolean;
  /** It is the intent of the whole message, and not of one sentence in it. */
  isWhole: boolean;
}

interface Learnt {
  examples: Phrasings["examples"];
  ideas: Map<string, Phrasings["ideas"][number][1]>;
  chancesOf(words: string[]): number[];
}

let learnt: Learnt | undefined;

/** Loads what was learnt from the example phrasings, once. A server does so as it starts. */
export function loadPhrasings(): Learnt {
  if (learnt) return learnt;
  const { examples, ideas, ...wordScores } = learnPhrasings();
  learnt = { examples, ideas: new Map(ideas), chancesOf: chancesBy(wordScores) };
  return learnt;
}

/** Half of the score comes from the message's words, and half from its similarity to the intent's examples. */
function likeliest(said: Wording): Omit<Match, "isWhole"> {
  const { chancesOf, examples, ideas: known } = loadPhrasings();
  const ideas = said.ideas.map((idea) => (known.has(idea) ? idea : (corrected(idea, known.keys()) ?? idea)));
  const shared = new Map<number, number>();
  let mass = 0;
  for (const idea of ideas) {
    const { weight = UNKNOWN_WEIGHT ** 2, holders = [] } = known.get(idea) ?? {};
    mass += weight;
    for (const holder of holders) shared.set(holder, (shared.get(holder) ?? 0) + weight);
  }
  const nearest = Intent.options.map(() => NEAREST.map(() => 0));
  shared.forEach((weight, holder) => {
    const example = examples[holder] as Learnt["examples"][number];
    const likeness = weight / Math.sqrt(mass * example.mass);
    const best = nearest[example.label] ?? [];
    const at = best.findIndex((one) => likeness > one);
    if (at >= 0) best.copyWithin(at + 1, at)[at] = likeness;
  });
  const scores = chancesOf(cuesIn({ ...said, ideas })).map((chance, label) => {
    const likeness = nearest[label] ?? [];
    const nearness =
      ideas.length > 0 ? NEAREST.reduce((sum, share, at) => sum + share * (likeness[at] ?? 0), 0) : chance;
    return (chance + nearness) / 2;
  });
  const score = Math.max(...scores);
  const best = scores.indexOf(score);
  const isPlain = said.ideas.every((idea) => {
    const { holders = [] } = known.get(idea) ?? {};
    const isCommon = holders.length >= OFTEN || SMALL_TALK.includes(Intent.options[best] ?? "offTopic");
    return !MAY_NAME.includes(idea) && isCommon && holders.some((holder) => examples[holder]?.label === best);
  });
  return { intent: Intent.options[best] ?? "offTopic", score, isPlain };
}

/** A message is scored at several steps of its way, and in an outage many say the same. */
const scored = new LRUCache<string, Omit<Match, "isWhole">>({ max: 500 });

function matchOf(text: string, names: Names | undefined): Omit<Match, "isWhole"> {
  const said = wordingOf(text, names);
  const key = said.words.join(" ");
  const match = scored.get(key) ?? likeliest(said);
  scored.set(key, match);
  return match;
}

/** What a message most likely asks. Of several sentences, one may hold the question and the others its reason. */
export function intentOf(message: string, names?: Names): Match {
  const text = message.slice(-MAX_CHARS);
  if (wordingOf(text).words.length === 0)
    return { intent: text.includes("?") ? "health" : "thanks", score: CLEAR, isPlain: true, isWhole: true };
  const whole = { ...matchOf(text, names), isWhole: true };
  const clauses = text.split(/[.?!,;:]+\s+|\n| [-–—] /).filter((clause) => clause.trim());
  const asking = (clauses.length > 1 ? clauses.slice(-6) : [])
    .map((clause) => ({ ...matchOf(clause, names), isAsking: isAsking(clause) }))
    .filter(
      ({ intent, score, isAsking }) =>
        ![...SMALL_TALK, "offTopic"].includes(intent) && score >= (isAsking ? UNDERSTOOD : LIKELY),
    )
    // What has the form of a question or an order is the point of the message, and it tends to come last.
    .map(({ intent, score, isAsking }, at, all) => ({
      intent,
      score: score * (at === all.length - 1 ? 1 : 0.9) * (isAsking ? 0.85 : 0.7),
      isAsking,
      isPlain: false,
      isWhole: false,
    }));
  const givesWay =
    SMALL_TALK.includes(whole.intent) &&
    whole.score < CLEAR &&
    asking.some(
      ({ score, isAsking }) => score >= (isAsking && whole.intent !== "refusal" ? UNDERSTOOD : LIKELY),
    );
  const [best = whole] = [...(givesWay ? [] : [whole]), ...asking].sort((a, b) => b.score - a.score);
  return best.intent === whole.intent ? { ...whole, score: best.score } : best;
}

/** Whether this word is common in questions, and so is probably not a name. */
export function isOrdinary(word: string, inExamples = 2): boolean {
  return wordingOf(word).ideas.every(
    (idea) =>
      (loadPhrasings().ideas.get(idea)?.holders.length ?? 0) >= inExamples && !MAY_NAME.includes(idea),
  );
}

/** Whether a question that Belay overhears is one for it, as far as the words alone tell. */
export function isUnderstood(text: string): boolean {
  const { intent, score } = intentOf(text);
  // "Did you deploy this?" and "can you take a look?" are for a person.
  const isForAPerson = /\b(?:you|u)\b/i.test(text) && (score < CLEAR || ASKED_OF_PEOPLE.includes(intent));
  return score >= LIKELY && !isForAPerson && ![...SMALL_TALK, "cannot", "offTopic"].includes(intent);
}
