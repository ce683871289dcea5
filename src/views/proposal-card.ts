import { ALERT_ACTOR } from "../domain/alert-thread.ts";
import type { Block, Card, Span } from "../domain/card.ts";
import {
  approversOn,
  type Decision,
  isDone,
  type Proposal,
  type ProposalStatus,
} from "../domain/proposal.ts";
import { targetName } from "../domain/target.ts";
import { offerBlocks, outcomeWords } from "./outcome.ts";
import {
  approverList,
  code,
  fieldsOf,
  headedCard,
  type Item,
  joined,
  note,
  paragraph,
  person,
  quoted,
  strong,
  time,
  titleOf,
} from "./spans.ts";

const SHOWN_HASH_CHARS = 12;

const STATUSES: Record<ProposalStatus, { label: string; tone: Card["tone"] }> = {
  previewing: { label: "preparing", tone: "working" },
  withheld: { label: "not run", tone: "plain" },
  pending: { label: "needs approval", tone: "attention" },
  denied: { label: "denied", tone: "bad" },
  expired: { label: "expired", tone: "plain" },
  superseded: { label: "replaced", tone: "plain" },
  approved: { label: "approved", tone: "working" },
  stale: { label: "out of date", tone: "bad" },
  executing: { label: "running", tone: "working" },
  succeeded: { label: "done", tone: "good" },
  failed: { label: "failed", tone: "bad" },
  unknown: { label: "outcome unknown", tone: "bad" },
  recovered: { label: "done, recovered", tone: "good" },
  not_recovered: { label: "done, not recovered", tone: "bad" },
  not_verifiable: { label: "done", tone: "good" },
};

export function statusLabel(status: ProposalStatus): string {
  return STATUSES[status].label;
}

/** Its title and its status, without a full stop. */
export function headlineOf(proposal: Proposal): string {
  const { status, progress, overtakenBy } = proposal;
  const label = status === "failed" && progress ? "stopped halfway" : statusLabel(status);
  return `${titleOf(proposal)}: ${overtakenBy?.isSame ? "no longer needed" : label}`;
}

export function proposalCard(proposal: Proposal): Card {
  const { id, status, preview, ruleToAdd, auditHash } = proposal;
  const outcome = outcomeWords(proposal);
  // If a proposal was allowed and then withheld, a freeze or a limit stopped it. Do not show how to get around that.
  const command = status === "withheld" && !proposal.requirement && preview?.command;
  return headedCard(headlineOf(proposal), proposal.overtakenBy ? "plain" : STATUSES[status].tone, [
    outcome && paragraph(...outcome),
    ...decisionsOf(proposal).map((spans) => paragraph(...spans)),
    ...changeBlocks(proposal),
    ruleToAdd &&
      paragraph("To allow it, my operator can add this to the end of the policy's ", code("rules"), ":"),
    ruleToAdd && { kind: "code", text: ruleToAdd },
    command && paragraph("To do it yourself:"),
    command && { kind: "code", text: command },
    status === "pending" && { kind: "buttons", proposalId: id },
    ...offerBlocks(proposal),
    auditHash && note("Audit entry ", code(auditHash.slice(0, SHOWN_HASH_CHARS))),
  ]);
}

/** What a person is about to decide, shown beside the field for their rationale. */
export function decisionCard(proposal: Proposal): Card {
  const { target } = proposal.action;
  const summary = titleOf(proposal);
  const heading = paragraph(strong(summary), "cluster" in target ? ` in cluster ${target.cluster}` : "");
  return { summary, tone: "attention", blocks: [heading, ...previewBlocks(proposal, true)] };
}

/** A proposal in one line. */
export function recapOf(proposal: Proposal): Span[] {
  return joined([[`${headlineOf(proposal)}.`], ...decisionsOf(proposal)], " ");
}

function decisionsOf({ approvals, denial, requirement, status }: Proposal): Span[][] {
  const said = (verb: string, { actor, note }: Decision): Span[] => [
    `${verb} by `,
    person(actor),
    note ? `: ${quoted(note)}` : ".",
  ];
  return [
    ...(requirement?.approvals === 0 && status !== "withheld"
      ? [[`Rule ${requirement.rule} of the policy lets this run without approval.`]]
      : []),
    ...(approvals.length > 1 && approvals.every(({ note }) => !note)
      ? [
          [
            "Approved by ",
            ...joined(
              approvals.map(({ actor }) => [person(actor)]),
              " and ",
            ),
            ".",
          ],
        ]
      : approvals.map((approval) => said("Approved", approval))),
    ...(denial ? [said("Denied", denial)] : []),
  ];
}

/** What would change, with any warnings. The approval dialog shows it again. */
function previewBlocks({ preview, doubt, heldBack }: Proposal, isOpen: boolean): Block[] {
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

function changeBlocks(proposal: Proposal): Block[] {
  const { status, reason, origin, undoes, preview } = proposal;
  const isOpen = status === "pending" || status === "withheld";
  // If no approval was needed, people first read the card while the change runs, so keep the details on it.
  const isNews = isOpen || (proposal.requirement?.approvals === 0 && !isDone(proposal));
  const radius = isNews && preview?.blastRadius?.join(" ");
  const why: Span[] = origin === "agent" || undoes ? [reason] : ["Requested with ", code(reason)];
  return [
    paragraph(
      strong(origin === "agent" && isDone(proposal) ? "Reason at the time:" : "Reason:"),
      " ",
      ...why,
    ),
    ...previewBlocks(proposal, isOpen || proposal.requirement?.approvals === 0),
    ...(radius ? [paragraph(strong("Blast radius:"), " ", radius)] : []),
    fieldsOf({ ...subjectFields(proposal), ...approvalFields(proposal) }),
  ];
}

function subjectFields(proposal: Proposal): Record<string, Item | undefined> {
  const { action, risk, origin, requester, alsoAsked = [], preview, status } = proposal;
  const people = joined(
    [requester, ...alsoAsked].map((actor) => [actor.id === ALERT_ACTOR ? "the alert" : person(actor)]),
    ", ",
  );
  const undo =
    status === "pending" || (isDone(proposal) && !proposal.undoes) ? preview?.undo?.words : undefined;
  const { target } = action;
  const kind = target.kind === "Terraform" ? "Terraform directory" : target.kind;
  return {
    Target: [
      `${kind} `,
      code(targetName(target)),
      ...("cluster" in target ? [` in cluster ${target.cluster}`] : []),
    ],
    Risk: risk,
    "To undo": undo,
    "Asked by": origin === "typed" ? people : ["Belay, for ", ...people],
  };
}

function approvalFields({ status, requirement, expiresAtMs, thread }: Proposal): Record<string, Item> {
  if (status !== "pending" || !requirement || !expiresAtMs) return {};
  const count = requirement.approvals > 1 ? `${requirement.approvals} of ` : "";
  const except = requirement.excludeRequester ? [", but not the requester"] : [];
  const approvers = approverList(approversOn(thread.platform, requirement.approvers));
  return { "Who may approve": [count, ...approvers, ...except], Expires: time(expiresAtMs) };
}
