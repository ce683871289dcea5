import type { Block, Card, Page } from "../../src/domain/card.ts";
import { type ChoiceLimits, withChoicesFitted } from "./fit-choices.ts";
import { halve } from "./halve.ts";
import { withoutMarkdown } from "./markdown.ts";

const MAX_PAGES = 10;
const TOO_LONG: Block = { kind: "note", spans: ["The rest is too long to show."] };
const TOO_LONG_TO_APPROVE: Block = {
  kind: "note",
  spans: ["The rest is too long to show, so this change cannot be approved here."],
};

/** A platform's limits, with some room left for the note that a card was cut. */
export interface PageLimits {
  /** A block's size once rendered, in the units of the limits below. */
  weigh(block: Block): number;
  blockWeight: number;
  pageWeight: number;
  blocksPerPage: number;
  choices: ChoiceLimits;
}

/** Splits a card into messages. Each repeats the closing notes. The buttons come after everything that they approve. */
export function paginate(card: Card, limits: PageLimits, linkHosts: readonly string[]): [Page, ...Page[]] {
  const { summary, tone, blocks, isGenerated } = withChoicesFitted(
    withoutMarkdown(card, linkHosts),
    limits.choices,
  );
  const bodyLength = blocks.findLastIndex(({ kind }) => kind !== "note") + 1;
  const footer = blocks.slice(bodyLength);
  const room = limits.pageWeight - footer.reduce((sum, block) => sum + limits.weigh(block), 0);

  const first: Block[] = [];
  const later: Block[][] = [];
  let [body, weight] = [first, 0];
  for (const [piece, pieceWeight] of pieces(blocks.slice(0, bodyLength), limits)) {
    if (
      body.length > 0 &&
      (weight + pieceWeight > room || body.length + footer.length >= limits.blocksPerPage)
    ) {
      if (later.length + 1 === MAX_PAGES) {
        body.push(blocks.some(({ kind }) => kind === "buttons") ? TOO_LONG_TO_APPROVE : TOO_LONG);
        break;
      }
      [body, weight] = [[], 0];
      later.push(body);
    }
    body.push(piece);
    weight += pieceWeight;
  }
  return [
    { summary, tone, blocks: [...first, ...footer], isGenerated },
    ...later.map(
      (more): Page => ({
        summary: `(continued) ${summary}`,
        tone: "plain",
        blocks: [...more, ...footer],
        isGenerated,
      }),
    ),
  ];
}

function* pieces(blocks: Block[], limits: PageLimits): Generator<[piece: Block, weight: number]> {
  for (const block of blocks) {
    const weight = limits.weigh(block);
    if (weight <= limits.blockWeight) yield [block, weight];
    else yield* pieces(halve(block), limits);
  }
}
