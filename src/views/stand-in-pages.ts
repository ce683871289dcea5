import type { Page } from "../domain/card.ts";
import { clip } from "../domain/phrases.ts";
import { note, paragraph } from "./spans.ts";

/** For a page that the platform refused. */
export function summaryPage({ summary, tone }: Pick<Page, "summary" | "tone">): Page {
  const text = clip(summary, 300);
  return {
    summary: text,
    tone,
    blocks: [
      paragraph(text),
      note("The chat would not take the rest of this message. My log has the cause."),
    ],
  };
}

/** For a message that a post no longer needs, now that it is shorter. */
export function sparePage(): Page {
  return { summary: "See above.", tone: "plain", blocks: [note("See above.")] };
}
