import { type AlertThread, ROOT_POST, totalOf } from "../domain/alert-thread.ts";
import type { Card, Span } from "../domain/card.ts";
import { isCritical } from "../domain/incident.ts";
import type { JournalEvent } from "../domain/journal.ts";
import { duration, plural } from "../domain/phrases.ts";
import { code, dateTime, listOf, note, paragraph, say, strong, time } from "./spans.ts";

const MAX_NAMES = 12;
/** After this many firings, one message is edited and nobody is notified again. */
const FLAPS_TOLD = 2;
/** What joins within the same such period is told in one message. */
const NEWS_MS = 5 * 60_000;

/** The thread's first message, and a reply for what people must hear of: an edit notifies nobody. */
export function alertPosts({
  change,
  state,
}: Extract<JournalEvent, { type: "alert" }>): { key: string; card: Card; isProgress: boolean }[] {
  const { isUnderPost, isStorm, firings, incident } = state;
  // A storm changes many times a second.
  const root = { key: ROOT_POST, card: alertCard(state), isProgress: Boolean(isStorm) };
  const reply = (key: string, card: Card): (typeof root)[] => [
    { key: `alert:${key}`, card, isProgress: false },
  ];
  const replies = (): (typeof root)[] => {
    if (change === "repeated") return [];
    if (change === "fired")
      return isUnderPost && incident ? reply(change, say(`I am tracking this as ${incident}.`)) : [];
    if (change === "grew")
      return reply(`grew:${state.severity}:${Math.floor(state.heardAtMs / NEWS_MS)}`, grownCard(state));
    if (firings > FLAPS_TOLD) return reply("flapping", flappingCard(state));
    return reply(`${change}:${firings}`, change === "resolved" ? resolvedCard(state) : refiredCard(state));
  };
  return [...(isUnderPost ? [] : [root]), ...replies()];
}

export function alertCard(state: AlertThread): Card {
  const { title, severity, firing, lines, sinceMs, resolvedAtMs, incident, isStorm, foreignCluster } = state;
  const count = totalOf(firing);
  const summary =
    isStorm && count > 0
      ? `Alert storm: ${count.toLocaleString("en")} more firing`
      : `${count > 0 ? "Firing" : "Resolved"}${count > 1 ? ` (${count.toLocaleString("en")})` : ""}: ${title}`;
  const field = (label: string, ...spans: Span[]): { label: string; spans: Span[] } => ({ label, spans });
  return {
    summary,
    tone: count === 0 ? "good" : isCritical(severity) ? "bad" : "attention",
    blocks: [
      paragraph(strong(summary)),
      ...(isStorm ? [paragraph("Too many groups fired at once for a thread each, so these share one.")] : []),
      ...listOf(
        undefined,
        (isStorm ? [...lines.map((line) => `Critical: ${line}`), ...namesOf(state)] : lines).map((line) => [
          line,
        ]),
      ),
      ...(foreignCluster
        ? [
            paragraph(
              "I have not investigated: no cluster of mine is called ",
              code(foreignCluster),
              ". Give one that alias, or add ",
              code("?cluster=ALIAS"),
              " to the webhook's address.",
            ),
          ]
        : []),
      {
        kind: "fields",
        fields: [
          field("Severity", severity),
          field("Since", dateTime(sinceMs)),
          ...(resolvedAtMs ? [field("Resolved", dateTime(resolvedAtMs))] : []),
          ...(incident ? [field("Incident", incident)] : []),
        ],
      },
      ...(state.notifications > 1 && count > 0
        ? [
            note(
              state.firings > 1 ? `Fired ${state.firings} times. ` : "",
              `${plural(state.notifications, "notification")}, the last at `,
              time(state.heardAtMs),
            ),
          ]
        : []),
    ],
  };
}

function namesOf({ firing }: AlertThread): string[] {
  const worst = firing.toSorted((a, b) => Number(b.isCritical) - Number(a.isCritical) || b.count - a.count);
  const rest = totalOf(worst.slice(MAX_NAMES));
  return [
    ...worst
      .slice(0, MAX_NAMES)
      .map((one) => `${one.count} × ${one.name}${one.isCritical ? " (critical)" : ""}`),
    ...(rest > 0 ? [`and ${rest} more`] : []),
  ];
}

function grownCard({ isStorm, title, lines, severity }: AlertThread): Card {
  const card = isStorm
    ? say(
        "Critical alerts are in this storm.",
        [" Ask me about one by name."],
        listOf(
          undefined,
          lines.map((line) => [line]),
        ),
      )
    : say(`More is firing in this group (${severity}): ${title}.`);
  return { ...card, tone: isCritical(severity) ? "bad" : "attention" };
}

function resolvedCard({ title, sinceMs, resolvedAtMs = sinceMs }: AlertThread): Card {
  const rest = [
    ` It began ${duration(resolvedAtMs - sinceMs)} before. Say `,
    code("postmortem"),
    " to me for a draft.",
  ];
  return { ...say(`Alert resolved: ${title}.`, rest), tone: "good" };
}

function refiredCard({ title }: AlertThread): Card {
  return { ...say(`Firing again: ${title}.`), tone: "attention" };
}

function flappingCard({ title, firings, firing, heardAtMs }: AlertThread): Card {
  const rest = [
    ` It has fired ${firings} times, and ${firing.length > 0 ? "fired again" : "resolved"} at `,
    time(heardAtMs),
    ". I will keep this message up to date.",
  ];
  return { ...say(`Flapping: ${title}.`, rest), tone: "attention" };
}
