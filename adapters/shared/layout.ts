import type { Block, Page } from "../../src/domain/card.ts";
import { utcStamp } from "../../src/domain/phrases.ts";

// For platforms that draw tones, lists and tables with characters.

const MAX_COLUMN_CHARS = 40;
const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/gu;

const ICONS: Record<Page["tone"], string> = {
  plain: "",
  working: "⏳ ",
  attention: "⚠️ ",
  good: "✅ ",
  bad: "❌ ",
};

/** A page's blocks, with its tone as an icon at the start. */
export function withIcon({ tone, blocks: [first, ...rest] }: Page): Block[] {
  if (!first) return [];
  return [first.kind === "paragraph" ? { ...first, spans: [ICONS[tone], ...first.spans] } : first, ...rest];
}

export function markerOf({ start, depth = 0 }: Extract<Block, { kind: "list" }>, index: number): string {
  // An em space, since leading plain spaces are trimmed.
  return `${"\u2003".repeat(depth)}${start === undefined ? (depth === 0 ? "•" : "◦") : `${start + index}.`} `;
}

export function aligned(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(MAX_COLUMN_CHARS, Math.max(...rows.map((row) => widthOf(row[column] ?? "")))),
  );
  const padded = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

function widthOf(text: string): number {
  return [...text].length + (text.match(WIDE)?.length ?? 0);
}

export function utcTime(atMs: number, hasDate = false): string {
  return `${utcStamp(atMs).slice(hasDate ? 0 : 11, 16)} UTC`;
}
