import SearchableMap from "minisearch/SearchableMap";
import type { Hit, Runbook, Section } from "../domain/ports/library.ts";
import { giveWay, mapInSlices } from "../domain/slices.ts";

// Ranks sections by BM25+. MiniSearch's own index makes an object for each match of each word, which with thousands of
// runbooks holds the event loop for a second. This one only adds up numbers.

const MAX_QUERY_CHARS = 600;
/** The user's own runbooks score higher, because they are written for that site. */
const OWN_BOOST = 1.5;
/** The weights of the runbook's names, the heading and the text. */
const FIELD_BOOSTS = [1.5, 2, 1];
const BM25 = { k: 1.2, b: 0.7, d: 0.5 };
/** From this length, a word also finds those that are one letter off, which count less. */
const FUZZY = { fromLength: 7, weight: 0.45 };
const STOP_WORDS = new Set(
  "a an and are at be by can do does for from has have how i if in is it my of on or our that the this to was we what when why with".split(
    " ",
  ),
);

export interface SectionIndex {
  add(runbook: Runbook, alerts: string[], section: Section): void;
  /** Best first. */
  search(query: string): Promise<Hit[]>;
}

/** For each field, the sections that hold a term there: a section's number, then how often, and so on. */
type Holders = number[][];

export function sectionIndex(): SectionIndex {
  const entries: Omit<Hit, "coverage">[] = [];
  const fields = FIELD_BOOSTS.map((boost) => ({ boost, lengths: [] as number[], totalLength: 0 }));
  const terms = new SearchableMap<Holders>();
  /** Splitting and stemming a word costs more than all else here, and most words come again. */
  const byWord = new Map<string, Holders[]>();

  function holdersOf(word: string): Holders[] {
    const known = byWord.get(word);
    if (known) return known;
    const found = termsOf(word).map((term) => terms.fetch(term, () => fields.map(() => [])));
    byWord.set(word, found);
    return found;
  }

  function add(runbook: Runbook, alerts: string[], section: Section): void {
    const id = entries.push({ runbook, section }) - 1;
    const texts = [[runbook.title, runbook.slug, ...alerts].join(" "), section.heading, section.text];
    for (const [at, field] of fields.entries()) {
      const words = wordsOf(texts[at] ?? "");
      const length = new Set(words).size;
      field.lengths.push(length);
      field.totalLength += length;
      for (const word of words) {
        for (const { [at]: counts = [] } of holdersOf(word)) {
          if (counts.at(-2) === id) counts.push((counts.pop() ?? 0) + 1);
          else counts.push(id, 1);
        }
      }
    }
  }

  /** Calls `credit` for each section and field that holds the term. */
  function score(holders: Holders, credit: (id: number, points: number) => void): void {
    const { k, b, d } = BM25;
    for (const [at, { boost, lengths, totalLength }] of fields.entries()) {
      const counts = holders[at] ?? [];
      const holding = counts.length / 2;
      const rarity = Math.log(1 + (entries.length - holding + 0.5) / (holding + 0.5));
      for (let next = 0; next < counts.length; next += 2) {
        const id = counts[next] as number;
        const count = counts[next + 1] as number;
        const size = ((lengths[id] as number) * entries.length) / totalLength;
        credit(id, boost * rarity * (d + (count * (k + 1)) / (count + k * (1 - b + b * size))));
      }
    }
  }

  async function search(query: string): Promise<Hit[]> {
    const said = wordsOf(query.slice(0, MAX_QUERY_CHARS)).flatMap(termsOf);
    const distinct = [...new Set(said)];
    const scores = new Float64Array(entries.length);
    const termsHeld = new Uint16Array(entries.length);
    const lastHeld = new Int16Array(entries.length).fill(-1);
    const found: number[] = [];
    await mapInSlices(distinct.entries(), ([number, term]) => {
      const repeats = said.filter((one) => one === term).length;
      for (const [near, [holders, distance]] of terms.fuzzyGet(
        term,
        Number(term.length >= FUZZY.fromLength),
      )) {
        const weight = distance === 0 ? 1 : (FUZZY.weight * near.length) / (near.length + distance);
        score(holders, (id, points) => {
          scores[id] = (scores[id] as number) + repeats * weight * points;
          if (lastHeld[id] === number) return;
          if (termsHeld[id] === 0) found.push(id);
          lastHeld[id] = number;
          termsHeld[id] = (termsHeld[id] as number) + 1;
        });
      }
    });
    const entryOf = (id: number): Omit<Hit, "coverage"> => entries[id] as Omit<Hit, "coverage">;
    for (const id of found)
      scores[id] =
        (scores[id] as number) * (termsHeld[id] as number) * (entryOf(id).runbook.isBundled ? 1 : OWN_BOOST);
    await giveWay();
    found.sort((a, b) => (scores[b] as number) - (scores[a] as number));
    await giveWay();
    return (
      found
        .map((id) => {
          const { runbook, section } = entryOf(id);
          return { runbook, section, coverage: (termsHeld[id] as number) / distinct.length };
        })
        // A title alone answers nothing.
        .filter(({ runbook, section }) => section.text.includes("\n") || runbook.sections.length === 1)
    );
  }

  return { add, search };
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|[\p{L}\p{N}]+/gu) ?? [];
}

/** CrashLoopBackOff also counts as its parts, and "crashing" as "crash". */
function termsOf(word: string): string[] {
  const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u);
  return [...new Set([word, ...parts].map((part) => part.toLowerCase()))]
    .filter((term) => !STOP_WORDS.has(term))
    .map((term) => (term.length > 3 ? term.replace(/(?:ing|ed|es|(?<!s)s|e)$/, "") : term));
}
