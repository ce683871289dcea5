import { Action, SPECS } from "../../actions/specs.ts";
import { together } from "../../domain/ports/store.ts";
import { offerOf } from "../../domain/proposal.ts";
import { takeOffer } from "../../gate/clicks.ts";
import { finderFor } from "../../tools/find-targets.ts";
import { refusalCard } from "../../views/refusal-card.ts";
import { propose, readingOf, reply } from "../turn-context.ts";
import { chatCommand, matching, offerChoice, withName } from "./command.ts";
import { doubtAbout } from "./doubt.ts";

/** One command for each action that has a grammar. */
export const ACTION_COMMANDS = SPECS.flatMap(({ name, command }) => {
  if (!command) return [];
  return chatCommand({
    kind: command.kind,
    help: command.help,
    parse: command.parse,
    async obey(context, typed) {
      const reading = readingOf(context);
      try {
        const action = Action.parse({
          ...(await withName(context, typed.name, (one) =>
            command.resolve({ ...typed, name: one }, finderFor(reading)),
          )),
          name,
        });
        const doubt = await doubtAbout(action, context, reading);
        const proposal = propose(
          context,
          { action, reason: context.message.means ?? context.message.text, doubt },
          "typed",
          [],
        );
        const notice = context.reasoning ? { kind: "text" as const, text: context.reasoning } : undefined;
        return { writes: together(reply(context, notice).writes, proposal), isAnswered: true };
      } catch (error) {
        return offerChoice(
          context,
          error,
          typed.name,
          (one) => `${command.kind} ${one} ${command.rest?.(typed) ?? ""}`,
        );
      }
    },
  });
});

export const undoCommand = chatCommand({
  kind: "undo",
  help: {
    usage: "undo",
    does: "proposes undoing this thread's last change",
    more: "See [afterwards](actions.md#afterwards).",
  },
  parse: matching(/^undo(?: it| that)?$/i),
  async obey(context) {
    const { gate, session, message } = context;
    const [last] = session.proposals
      .filter((proposal) => proposal.doneAtMs && !proposal.undoes)
      .sort((a, b) => (b.doneAtMs ?? 0) - (a.doneAtMs ?? 0));
    if (!last || offerOf(last) !== "undo") return reply(context, { kind: "nothing_to_undo" });
    const refusal = await takeOffer(gate, last.id, "undo", message.author);
    return reply(context, refusal && { kind: "text", text: refusalCard(refusal).summary });
  },
});
