import { z } from "zod";
import { Risk } from "../actions/spec.ts";
import { type Diagnosis, Outcome } from "../domain/answer.ts";
import { MistakeError } from "../domain/errors.ts";
import type { Session } from "../domain/session.ts";
import { type ReadTool, readTool } from "../tools/read-tool.ts";
import { checkEvidence, type ResultLoader, unsupportedIn } from "./check-evidence.ts";

export const SUBMIT_DIAGNOSIS = "submit_diagnosis";

/** Asks the model to correct its answer. */
export class SentBackError extends MistakeError {
  constructor(faults: string[]) {
    super(`Not supported by the results. Correct or drop it, and answer again: ${faults.join("; ")}.`);
  }
}

const Arguments = z.object({
  likely_cause: z.string().trim().min(1).max(600).describe("The conclusion, in one or two sentences"),
  outcome: Outcome.optional().describe("Always give it. unknown: the evidence does not show the cause"),
  culprits: z
    .array(z.string().max(300))
    .max(8)
    .optional()
    .describe("For a fault: where the cause lies, as in Deployment shop/cart or Node n1. No victims."),
  evidence: z
    .array(
      z.object({
        source: z.string().max(20).describe("A result's id, such as E2"),
        quote: z.string().trim().min(4).max(600).describe("Copied exactly from that result"),
      }),
    )
    .min(1)
    .max(8),
  suggested_fix: z.string().max(600),
  fix_risk: Risk,
  confidence: z.number().min(0).max(1).describe("0 to 1"),
  runbook_ref: z.string().max(300).optional().describe("The slug of a runbook that applies"),
});

export interface Submitted {
  diagnosis: Diagnosis;
  unsupported: string[];
}

/** Ends the turn. A diagnosis with something invented is sent back once; after that, it is shown as unsupported. */
export function submitDiagnosis(
  session: Session,
  load: ResultLoader,
  maySendBack: boolean,
): ReadTool<unknown, Submitted> {
  return readTool({
    name: SUBMIT_DIAGNOSIS,
    description: "Gives your final answer with its evidence.",
    parameters: Arguments,
    async read({ runbook_ref: ref, culprits = [], ...claimed }, { sources: { library } }) {
      const evidence = await checkEvidence(claimed.evidence, load);
      const [slug = "", anchor] = ref?.split("#") ?? [];
      const runbook = ref ? library.runbook(slug) : undefined;
      const unsupported = [
        ...(await unsupportedIn(
          `${claimed.likely_cause}\n${claimed.suggested_fix}`,
          session,
          load,
          library.environment,
        )),
        ...(ref && !runbook ? [`runbook ${ref}`] : []),
      ];
      const faults = [
        ...evidence.flatMap(({ source, quote, supported }) =>
          supported ? [] : `${source} does not contain ${JSON.stringify(quote)}`,
        ),
        ...unsupported,
      ];
      if (faults.length > 0 && maySendBack) throw new SentBackError(faults);
      const runbook_ref =
        runbook?.sections.find((section) => section.ref.endsWith(`#${anchor}`))?.ref ?? runbook?.slug ?? null;
      return {
        lines: ["Accepted."],
        data: { diagnosis: { ...claimed, ...culpritsFrom(culprits), evidence, runbook_ref }, unsupported },
        places: [],
      };
    },
  });
}

/** Matches the kind in "Deployment shop/cart" or "Node/n1". No namespace starts with a capital. */
const KIND = /^(?:([\w.]+):? +(?=\S+$)|([A-Z]\w+)\/)/;

function culpritsFrom(written: string[]): Pick<Diagnosis, "culprits" | "culprit_objects"> {
  const objects = written.map((one) => {
    const [prefix = "", spaced, slashed] = KIND.exec(one.trim()) ?? [];
    return { kind: spaced ?? slashed, name: one.trim().slice(prefix.length) };
  });
  return {
    culprits: [...new Set(objects.map(({ name }) => name))],
    culprit_objects: objects.flatMap(({ kind, name }) => (kind ? { kind, name } : [])),
  };
}
