const PASSES = 6;
/** Steps shrink to nothing, so that the last examples count no more than the others. */
const FIRST_STEP = 5;
/** A label that is this near to its right chance teaches nothing more. */
const CLOSE_ENOUGH = 0.005;
/** A prime, to take the examples in a fixed order that mixes their labels. */
const STRIDE = 104_729;

export interface Example {
  label: number;
  words: string[];
}

/**
 * Scores each word for each label, so that the examples come out right (multinomial logistic regression). Returns the
 * chance of each label for other words.
 */
export function scoreWords(examples: Example[], labelCount: number): (words: string[]) => number[] {
  const rows = new Map<string, number>();
  const rowOf = (word: string): number => {
    if (!rows.has(word)) rows.set(word, rows.size * labelCount);
    return rows.get(word) as number;
  };
  const lessons = examples.map(({ label, words }) => ({ label, at: words.map(rowOf) }));
  const scores = new Float32Array(rows.size * labelCount);
  const chances = new Float64Array(labelCount);

  function weigh(at: number[], wordCount: number): void {
    let total = 0;
    for (let label = 0; label < labelCount; label++) {
      let sum = 0;
      for (const row of at) sum += scores[row + label] as number;
      chances[label] = Math.exp(sum / Math.sqrt(wordCount || 1));
      total += chances[label] as number;
    }
    for (let label = 0; label < labelCount; label++) chances[label] = (chances[label] as number) / total;
  }

  for (let turn = 0; turn < PASSES * lessons.length; turn++) {
    const { label: right, at } = lessons[(turn * STRIDE) % lessons.length] as (typeof lessons)[number];
    weigh(at, at.length);
    const step = FIRST_STEP * (1 - turn / (PASSES * lessons.length));
    for (let label = 0; label < labelCount; label++) {
      const error = Number(label === right) - (chances[label] as number);
      if (Math.abs(error) < CLOSE_ENOUGH) continue;
      for (const row of at)
        scores[row + label] = (scores[row + label] as number) + (step * error) / Math.sqrt(at.length);
    }
  }
  return (words) => {
    weigh(
      words.flatMap((word) => rows.get(word) ?? []),
      words.length,
    );
    return [...chances];
  };
}
