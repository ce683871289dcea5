const PASSES = 6;
/** Steps shrink to nothing, so that the last examples count no more than the others. */
const FIRST_STEP = 5;
/** An error smaller than this is not worth correcting. */
const CLOSE_ENOUGH = 0.005;
/** A prime, to take the examples in a fixed order that mixes their labels. */
const STRIDE = 104_729;

export interface Example {
  label: number;
  words: string[];
}

/** What each word says for each label. */
export interface WordScores {
  labelCount: number;
  words: string[];
  /** A row for each word, with a score for each label. */
  scores: Float32Array;
}

/** Scores each word for each label, so that the examples come out right (multinomial logistic regression). */
export function scoreWords(examples: Example[], labelCount: number): WordScores {
  const words = [...new Set(examples.flatMap((example) => example.words))];
  const scores = new Float32Array(words.length * labelCount);
  const rowsOf = rowFinder(words, labelCount);
  const lessons = examples.map(({ label, words }) => ({ right: label, rows: rowsOf(words) }));
  const chances = new Float64Array(labelCount);
  const turns = PASSES * lessons.length;
  for (let turn = 0; turn < turns; turn++) {
    const { right, rows } = lessons[(turn * STRIDE) % lessons.length] as (typeof lessons)[number];
    weigh(scores, rows, rows.length, chances);
    for (let label = 0; label < labelCount; label++) {
      const error = Number(label === right) - (chances[label] as number);
      if (Math.abs(error) < CLOSE_ENOUGH) continue;
      const change = (FIRST_STEP * (1 - turn / turns) * error) / Math.sqrt(rows.length);
      for (const row of rows) scores[row + label] = (scores[row + label] as number) + change;
    }
  }
  return { labelCount, words, scores };
}

/** Gives the chance of each label for the words of a new text. */
export function chancesBy({ labelCount, words: known, scores }: WordScores): (words: string[]) => number[] {
  const rowsOf = rowFinder(known, labelCount);
  const chances = new Float64Array(labelCount);
  return (words) => {
    weigh(scores, rowsOf(words), words.length, chances);
    return [...chances];
  };
}

/** Gives the place where each known word's row starts. */
function rowFinder(known: string[], labelCount: number): (words: string[]) => number[] {
  const rows = new Map(known.map((word, index) => [word, index * labelCount]));
  return (words) => words.flatMap((word) => rows.get(word) ?? []);
}

/** Fills `chances`. The inner loop runs along a row, whose scores lie side by side in memory. */
function weigh(scores: Float32Array, rows: number[], wordCount: number, chances: Float64Array): void {
  const { length: labelCount } = chances.fill(0);
  for (const row of rows)
    for (let label = 0; label < labelCount; label++)
      chances[label] = (chances[label] as number) + (scores[row + label] as number);
  const scale = Math.sqrt(wordCount || 1);
  let total = 0;
  for (let label = 0; label < labelCount; label++) {
    chances[label] = Math.exp((chances[label] as number) / scale);
    total += chances[label] as number;
  }
  for (let label = 0; label < labelCount; label++) chances[label] = (chances[label] as number) / total;
}
