import { listed } from "../../domain/allow-list.ts";
import type { Choice } from "../../domain/message.ts";
import { oneLine } from "../../domain/phrases.ts";
import { type Progress, readingOf, reply, type TurnContext } from "../turn-context.ts";
import type { Intent } from "../understanding/intents.ts";
import { intentOf, LIKELY, UNDERSTOOD } from "../understanding/match-intent.ts";
import { withoutCourtesy } from "../understanding/orders.ts";
import { type ChangeRequest, requestsIn } from "../understanding/request.ts";
import { clausesOf, isOrder, isTypoOf } from "../understanding/words.ts";
import { type ChatCommand, chatCommand, type Parsed, saying } from "./command.ts";
import { commandFor } from "./meant-command.ts";

const SERVED_BY_COMMANDS: Intent[] = ["summary", "postmortem", "report"];
const OPENS_INCIDENT =
  /^(?:(?:open|declare|raise|start|create|file|log|spin up|call|make|cut) |(?=an? ))(?:up )?(?:(?:this|it) )?(?:as )?(?:an? )?(?:new )?(?:(sev ?-?\d|p\d|critical|major|minor|(?:low|high) (?:sev|prio)\w*)(?: incident)?|incident)\b[,:]? ?(?:for |on |about |because |- )?(?:this\b|it\b)?(.*)$/i;
const RESOLVES_INCIDENT =
  /^(?:(?:mark|set) (?:it|this|the incident|this incident|incident) (?:as |to )?(?:resolved|closed|done)|(?:resolve|close(?: out)?) (?:the|this) (?:[\w-]+ )?incident)(?:$|[,.;] | and )/i;
/** These are real words, and not typos for a command. */
const INFLECTED =
  /^(?:restarts|rollbacks|scal(?:ed|es)|stale|scare|silenced|statue|remembers|incidents?|freezes|d?rains?|reruns|aborts|cordons|expands|autoscale[drs])$/;

/** These ask Belay to be quiet, and are about no alert. */
const HUSHES =
  /^(?:shut up|shush|hush|be quiet|quiet down|stop talking|(?:mute|silence) (?:yourself|(?:this|the) (?:thread|bot)))$/i;

/** `isOrder`: it starts like a typed command, and names its target. */
type Meant = { requests: ChangeRequest[]; isOrder: boolean } | { says: string } | { correction: string };

/** Handles a misspelt command, or a request in ordinary words, by running or offering the command that it means. */
export function requestCommand(exact: {
  parse(words: string): Parsed | undefined;
  obey(context: TurnContext, words: string): Promise<Progress>;
  verbs: string[];
}): ChatCommand {
  function parse(words: string): Meant | undefined {
    const bare = withoutCourtesy(words);
    if (HUSHES.test(bare)) return { correction: "quiet" };
    const requests = requestsIn(words);
    const [request] = requests;
    if (request)
      return {
        requests,
        isOrder:
          request.target !== "" &&
          words.toLowerCase().replace("roll back", "rollback").startsWith(`${request.verb} `),
      };
    const asked = bare === words || /^let/i.test(words) ? bare : bare.replace(/\?$/, "");
    const [isOpening, severity = "", title = ""] = OPENS_INCIDENT.exec(asked) ?? [];
    const [later = ""] = /,? ?\bsev ?-?\d\b/i.exec(title) ?? [];
    if (isOpening && !title.endsWith("?") && (asked !== words || !/^an? /i.test(asked)))
      return {
        says: oneLine(
          `incident open ${(severity || later).replace(/^,? |[ -](?=\d)/g, "")} ${title.replace(later, "")}`,
        ),
      };
    if (
      (!words.endsWith("?") &&
        clausesOf(words).some((part) => RESOLVES_INCIDENT.test(withoutCourtesy(part)))) ||
      RESOLVES_INCIDENT.test(asked)
    )
      return { says: "incident resolve" };
    if (asked !== words && exact.parse(asked)) return { says: asked };
    const [first = "", ...rest] = bare.toLowerCase().split(" ");
    const verb = INFLECTED.test(first) ? undefined : exact.verbs.find((one) => isTypoOf(first, one));
    const correction = [verb, ...rest].join(" ");
    if (verb && (exact.parse(correction) || requestsIn(correction).length > 0 || verb.endsWith("freeze")))
      return { correction };
    // A workload may be called report-builder.
    const workloads = words.toLowerCase().match(/\b(?!post-|hand-|catch-|write-)\w+(?:-\w+)+/g) ?? [];
    const { intent, score } = intentOf(words, { workloads, places: [] });
    return SERVED_BY_COMMANDS.includes(intent) &&
      score >= (clausesOf(words).some(isOrder) ? UNDERSTOOD : LIKELY)
      ? { says: intent }
      : undefined;
  }

  return chatCommand({
    kind: "request",
    parse,
    // "Can you restart it" may be meant for a colleague.
    isPrompted: ({ mentionsOthers, isQuiet }, meant) =>
      "requests" in meant && meant.isOrder && !mentionsOthers && !isQuiet,
    async obey(context, meant) {
      const ask = (text: string, choices: Choice[]): Progress =>
        reply(context, { kind: "question", text, choices });
      if ("correction" in meant)
        return ask(`Did you mean “${meant.correction}”?`, [saying(meant.correction)]);
      const { message, session } = context;
      // In an empty thread, "catch me up" means the whole channel. In a thread with a subject, a handover means that
      // thread.
      const isEmpty =
        session.history.length === 0 && !session.earlier?.messages.length && !session.ownIncident;
      const isOfThread =
        session.focus &&
        /\bhand(?:-| )?(?:over|off)\b/i.test(message.text) &&
        /\b(?:this|taking over|ic|her|him)\b/i.test(message.text);
      const instead: Record<string, string | undefined> = {
        summary: isEmpty ? "report" : undefined,
        postmortem: isEmpty && /hand.?(?:over|off)|shift/i.test(message.text) ? "report" : undefined,
        report: isOfThread ? "summary" : undefined,
      };
      if ("says" in meant) return exact.obey(context, listed(instead, meant.says) ?? meant.says);
      const all = await Promise.all(
        meant.requests.map((request) => commandFor(request, message.text, session, readingOf(context))),
      );
      const commands = [...new Set(all.flatMap((one) => ("command" in one ? one.command : [])))];
      const open = all.find((one) => "text" in one);
      // "Restart the meeting" is said between people.
      if (open && message.isOverheard && open.choices.length === 0) return reply(context);
      if (open) return ask(open.text, [...open.choices, ...commands.map(saying)]);
      const [command = ""] = commands;
      if (commands.length > 1)
        return ask("I propose one change at a time. Which comes first?", commands.map(saying));
      if (meant.requests.some(({ verb }) => verb === "silence") && /\b(?:until|till)\b/i.test(message.text))
        return ask(
          "For how long?",
          ["1h", "4h", "12h"].map((span) => saying(command.replace(/\S+$/, span))),
        );
      return meant.requests.some(({ isConditional }) => isConditional)
        ? ask(
            "I cannot wait for a time or a condition, so I have proposed nothing. Tell me when you want it.",
            [saying(command)],
          )
        : exact.obey({ ...context, reasoning: all.find((one) => "command" in one)?.reasoning }, command);
    },
  });
}
