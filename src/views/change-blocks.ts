import { ALERT_ACTOR } from "../domain/alert-thread.ts";
import type { Block, Span } from "../domain/card.ts";
import { approversOn, isDone, type Proposal } from "../domain/proposal.ts";
import { targetSpans } from "./action-words.ts";
import { approverList, code, joined, paragraph, person, strong, time } from "./spans.ts";

/** What would change, and what should give an approver pause. It is shown again beside the field for a rationale. */
export function previewBlocks({ preview, doubt, heldBack }: Proposal, isOpen: boolean): Block[] {
  if (!preview) return [];
  const { effects, warnings, diff, isDryRun } = preview;
  const notes = isOpen ? [doubt, heldBack, ...warnings].filter((text) => text !== undefined) : [];
  return [
    { kind: "list", items: effects.map((effect) => [effect]) },
    ...notes.map((text) => paragraph(strong("Note:"), " ", text)),
    ...(diff
      ? [
          paragraph(strong("Diff"), isDryRun ? ", from a server-side dry run" : ""),
          { kind: "code" as const, text: diff },
        ]
      : []),
  ];
}

export function changeBlocks(proposal: Proposal): Block[] {
  const { status, reason, origin, undoes, preview } = proposal;
  const isOpen = status === "pending" || status === "withheld";
  // A change that nobody approved is read only afterwards.
  const isNews = isOpen || (proposal.requirement?.approvals === 0 && !isDone(proposal));
  const radius = isNews && preview?.blastRadius?.join(" ");
  const why: Span[] = origin === "agent" || undoes ? [reason] : ["Typed as ", code(reason)];
  return [
    paragraph(strong("Reason:"), " ", ...why),
    ...previewBlocks(proposal, isOpen || proposal.requirement?.approvals === 0),
    ...(radius ? [paragraph(strong("Blast radius:"), " ", radius)] : []),
    { kind: "fields", fields: [...subjectFields(proposal), ...approvalFields(proposal)] },
  ];
}

type Field = { label: string; spans: Span[] };

function subjectFields(proposal: Proposal): Field[] {
  const { action, risk, origin, requester, alsoAsked = [], preview, status } = proposal;
  const people = joined(
    [requester, ...alsoAsked].map((actor) => [actor.id === ALERT_ACTOR ? "the alert" : person(actor)]),
    ", ",
  );
  const undo =
    status === "pending" || (isDone(proposal) && !proposal.undoes) ? preview?.undo?.words : undefined;
  return [
    { label: "Target", spans: targetSpans(action.target) },
    { label: "Risk", spans: [risk] },
    ...(undo ? [{ label: "To undo", spans: [undo] }] : []),
    { label: "Asked by", spans: origin === "typed" ? people : ["Belay, for ", ...people] },
  ];
}

function approvalFields({ status, requirement, expiresAtMs, thread }: Proposal): Field[] {
  if (status !== "pending" || !requirement || !expiresAtMs) return [];
  const count = requirement.approvals > 1 ? `${requirement.approvals} of ` : "";
  const except = requirement.excludeRequester ? [", but not the requester"] : [];
  return [
    {
      label: "Who may approve",
      spans: [count, ...approverList(approversOn(thread.platform, requirement.approvers)), ...except],
    },
    { label: "Expires", spans: [time(expiresAtMs)] },
  ];
}
