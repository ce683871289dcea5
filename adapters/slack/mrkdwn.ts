import type { Span } from "../../src/domain/card.ts";
import { utcTime } from "../shared/layout.ts";

const MARKS = { strong: "*", emphasis: "_", strike: "~", code: "`" };

/** With `<` escaped there can be no mention and no link, whatever the text says. */
export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** `notifies`: whether a mention in this message would notify. One in an edit or a modal does not. */
export function mrkdwn(spans: Span[], notifies: boolean): string {
  return spans.map((span) => render(span, notifies)).join("");
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${escaped(withoutBackticks(text))}\n\`\`\``;
}

function render(span: Span, notifies: boolean): string {
  if (typeof span === "string") return escaped(span);
  switch (span.kind) {
    case "strong":
    case "emphasis":
    case "strike":
    case "code": {
      const mark = MARKS[span.kind];
      // A mark counts only when it touches a word, and within one line.
      return escaped(span.kind === "code" ? withoutBackticks(span.text) : span.text).replace(
        /\S(?:[^\n]*\S)?/g,
        (line) => mark + line + mark,
      );
    }
    case "link":
      return `<${escaped(span.url.replaceAll("|", "%7C"))}|${escaped(span.text)}>`;
    case "person": {
      const { id, name } = span.actor;
      return !notifies && /^[UW][A-Z0-9]+$/.test(id) ? `<@${id}>` : escaped(name ?? id);
    }
    case "approver": {
      const [, group, id] = /^slack(-group)?:([A-Z0-9]+)$/.exec(span.entry) ?? [];
      return id ? `<${group ? "!subteam^" : "@"}${id}>` : escaped(span.entry);
    }
    case "time":
      return `<!date^${Math.floor(span.atMs / 1000)}^${span.hasDate ? "{date_short} " : ""}{time}|${utcTime(span.atMs, span.hasDate)}>`;
  }
}

/** mrkdwn has no escape for a backtick, so a look-alike keeps code from closing early. */
function withoutBackticks(text: string): string {
  return text.replaceAll("`", "ˋ");
}

/** The text of an incoming message as its author saw it. */
export function plainText(text: string): string {
  return text
    .replace(
      /<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>/g,
      (_whole, sigil: string, target: string, label?: string) =>
        sigil ? `${sigil === "#" ? "#" : "@"}${(label || target).replace(/^@/, "")}` : (label ?? target),
    )
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}
