import { complaintIn } from "../../diagnosis/complaint.ts";
import type { WorkloadRef } from "../../kubernetes/workload.ts";
import { isSame, namespaceIn, type Subject, subjectOf } from "../subject.ts";
import type { Intent } from "./intents.ts";
import { intentOf } from "./match-intent.ts";
import { withoutDismissed } from "./orders.ts";
import { type Heard, intentMeant, tellsOfTrouble } from "./overrides.ts";
import { ideasIn, isAsking } from "./words.ts";

/** What a message asks, and of what. */
export interface Understanding {
  /** None if Belay has not understood. */
  intent?: Intent;
  /** What its own words name. */
  said: Subject;
  /** The workload that it names, or else the thread's. */
  workload?: WorkloadRef;
  namespace?: string;
  /** It names a workload other than the thread's. */
  isOfAnother: boolean;
  /** The words to investigate. In a question about another workload, the thread's own is not named. */
  question: string;
}

const A_PLAN = /\b(?:about to|going to|wants? to|before (?:i|we)|just (?:checking|curious)|demo)\b/i;
const QUOTES_A_LINE = /["“`]\S+(?: [^\s"”`]+){2,30}["”`]/;

/** `isDiagnosed`: the thread holds a diagnosis of its subject. */
export function understand(
  text: string,
  known: WorkloadRef[],
  { focus, background, isDiagnosed }: { focus?: WorkloadRef; background: string[]; isDiagnosed: boolean },
): Understanding {
  // A name in a quoted log line may be a user's or a table's.
  if (
    QUOTES_A_LINE.test(text) &&
    /\bwhere\b|\bwh(?:o|ich|at)\b.{0,20}\blog/i.test(text.replace(QUOTES_A_LINE, ""))
  )
    return {
      intent: "logs",
      said: { kind: "everything" },
      namespace: namespaceIn(text, known),
      isOfAnother: true,
      question: text,
    };
  const kept = withoutDismissed(text);
  const left = subjectOf(kept, known, undefined, [], focus);
  const said = "refs" in left ? left : subjectOf(text, known, undefined, [], focus);
  const named = "refs" in said ? said.refs : [];
  const names = [...new Set(known.map(({ name }) => name))];
  const match = intentOf(text, {
    workloads: said.kind === "unknown" ? [...names, said.name] : names,
    places: [...new Set(known.map(({ namespace }) => namespace))],
  });
  const other = named.find((ref) => !isSame(ref, focus));
  const mentioned = subjectOf(text, known, focus, background);
  const workload = other ?? focus ?? (mentioned.kind === "workloads" ? mentioned.refs[0] : undefined);
  const namespace = namespaceIn(text, known);

  const heard: Heard = {
    ...match,
    ...{ text, said, named, focus, isDiagnosed, other, workload, namespace },
    keepsAName: "refs" in left,
    complaint: complaintIn(text, names),
    ideas: ideasIn(text),
  };
  const intent = intentMeant(heard);
  // In "how is search, we have a demo", the reason for asking does not report a problem, so it is left out.
  const isCheck =
    intent === "health" && named.length > 0 && isAsking(text) && A_PLAN.test(text) && !tellsOfTrouble(heard);
  const [asking = text] = text.split(/(?<=\?) |[.,;] /);
  const words =
    intent === "move" && "refs" in left
      ? kept
      : isCheck && "refs" in subjectOf(asking, known)
        ? asking
        : text;
  const isBeside = focus && other && other.name !== focus.name && named.some((ref) => isSame(ref, focus));
  return {
    intent,
    question: isBeside
      ? words.replace(
          new RegExp(`(?<![\\w-])(?:[\\w-]+/)*${focus.name.replace(/\W/g, "[-. ]")}(?![\\w-])`, "gi"),
          "it",
        )
      : words,
    said,
    workload,
    namespace,
    isOfAnother: focus !== undefined && other !== undefined,
  };
}
