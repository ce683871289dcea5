import { grammar } from "../../actions/spec.ts";
import { MistakeError, ReadError } from "../../domain/errors.ts";
import { withoutFileNotes } from "../../domain/message.ts";
import { mask } from "../../guard/mask.ts";
import { type Progress, reply, type TurnContext } from "../turn-context.ts";
import { isOrdinary } from "../understanding/match-intent.ts";
import { ACTION_COMMANDS, undoCommand } from "./actions.ts";
import { changesCommand } from "./changes.ts";
import { type ChatCommand, chatCommand, matching, type Parsed } from "./command.ts";
import { CONTROL_COMMANDS } from "./controls.ts";
import { FREEZE_COMMANDS } from "./freeze.ts";
import { incidentCommand } from "./incidents.ts";
import { NOTE_COMMANDS } from "./notes.ts";
import { alertsCommand, handoverCommand, logsCommand, statusCommand } from "./readings.ts";
import { requestCommand } from "./requests.ts";
import { postmortemCommand, summaryCommand } from "./retell.ts";

/** In the order that `help` lists them. The first one whose pattern matches is used. */
const EXACT: ChatCommand[] = [
  chatCommand({
    kind: "help",
    parse: matching(/^help(?: me|\?)?$/i),
    obey: async (context) => reply(context, { kind: "help" }),
    needsNoScope: true,
  }),
  statusCommand,
  logsCommand,
  changesCommand,
  alertsCommand,
  handoverCommand,
  chatCommand({
    kind: "about",
    help: { usage: "about NAME", does: "moves this thread to another subject" },
    parse: grammar<{ name: string }>(/about NAME/),
    // "About time" is said between people.
    isPrompted: ({ mentionsOthers, isQuiet }, { name }) => !mentionsOthers && !isQuiet && !isOrdinary(name),
  }),
  ...ACTION_COMMANDS,
  undoCommand,
  summaryCommand,
  postmortemCommand,
  incidentCommand,
  ...NOTE_COMMANDS,
  ...CONTROL_COMMANDS,
  ...FREEZE_COMMANDS,
];

const COMMANDS = [
  ...EXACT,
  requestCommand({
    // Commands that act at once, such as stop and freeze, must be typed exactly.
    parse: (words) =>
      parseBy(
        EXACT.filter(({ obey }) => obey),
        words,
      ),
    obey: obeyWords,
    verbs: EXACT.map(({ kind }) => kind),
  }),
];

export const HELP_LINES = COMMANDS.flatMap(({ help = [] }) => help);

/** A command is the whole message: "restart didn't help, why?" is a question. */
export function parseCommand(text: string): Parsed | undefined {
  if (!text.trim()) return { kind: "help" };
  const words = withoutFileNotes(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^([`*_]{1,3})(.+)\1([.!]*)$/, "$2")
    .replace(/[.!]{1,10}$/, "")
    .replace(/^please |,? please$/gi, "");
  return parseBy(COMMANDS, words);
}

function parseBy(commands: ChatCommand[], words: string): Parsed | undefined {
  for (const { kind, parse } of commands) {
    const args = parse(words);
    if (args) return { kind, ...args };
  }
  return undefined;
}

export function commandOf(parsed: Parsed | undefined): ChatCommand | undefined {
  return COMMANDS.find(({ kind }) => kind === parsed?.kind);
}

/** Carries out a typed command. Its arguments are parsed again, since no schema checks the stored ones. */
export function obey(context: TurnContext): Promise<Progress> {
  return obeyWords(context, context.message.means ?? context.message.text);
}

async function obeyWords(context: TurnContext, words: string): Promise<Progress> {
  const parsed = parseCommand(words);
  try {
    return (await (parsed && commandOf(parsed)?.obey?.(context, parsed))) ?? reply(context, { kind: "help" });
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    // A failed read's message, such as "Jobs in shop: HTTP 503", does not say that the command was dropped.
    const reason = error instanceof MistakeError ? error.message : `I could not do that: ${error.message}`;
    return reply(context, { kind: "no_target", reason: mask(reason) });
  }
}
