import { ago, clip } from "../../domain/phrases.ts";
import { followsOn, isRecent, type Patient } from "../patient.ts";
import { lastChange } from "../revisions.ts";
import type { Signal } from "../signals/signal.ts";
import { isOnlyConfig, SAME_RELEASE_MS } from "./bad-deploy.ts";
import { forEachPatient, whichever } from "./hypothesis.ts";

/** The trouble began with an edit of a ConfigMap, which no rollback undoes. */
export const configEdit = forEachPatient((patient) => {
  const { nowMs, errors, degraded } = patient;
  const edit = patient.otherChanges?.find(({ kind, isCreation }) => kind === "config" && !isCreation);
  if (!edit) return undefined;
  const deploy = lastChange(patient.revisions ?? [])?.change;
  const isOvertaken =
    deploy?.atMs && edit.atMs < deploy.atMs + (isOnlyConfig(deploy) ? -SAME_RELEASE_MS : SAME_RELEASE_MS);
  const hasReachedPods =
    edit.isMounted ||
    patient.pods?.some(
      ({ createdAtMs = 0, fault }) => createdAtMs >= edit.atMs || fault?.kind === "crash_loop",
    );
  const failing = patient.failing("crash_loop", "missing_config", "not_ready");
  const failedBefore = (failing?.sinceMs ?? Infinity) < edit.atMs;
  const errorsFollow =
    !patient.servesWell && errors.some(({ log }) => log.count >= 3 && followsOn(edit.atMs, log.firstMs));
  const degradesAfter = followsOn(edit.atMs, patient.onsetMs);
  const isInLine = degradesAfter || (isRecent(edit, nowMs) && (failing ? !failedBefore : errorsFollow));
  const missing = patient.findings.find(({ category }) => category === "missing_config");
  if (
    isOvertaken ||
    !hasReachedPods ||
    !isInLine ||
    (missing && !missing.detail.words.join().includes(edit.name))
  )
    return undefined;
  const setting = suspectSetting(patient, edit.name);
  return {
    at: patient.ref,
    basis: "timed",
    symptom: patient.symptom ?? "is logging errors",
    since: `since ConfigMap ${edit.name} was changed`,
    when: ` ${ago(edit.atMs, nowMs)}`,
    cause: setting ? `The ConfigMap now contains “${clip(setting, 120)}”.` : "",
    remedy: {
      fix: `Put the earlier values back into ConfigMap ${edit.name}, and then restart. A rollback does not undo a ConfigMap.`,
      risk: "significant",
    },
    explains: whichever<Signal>(failing, degraded[0], errors[0]),
    supports: [edit.line, patient.revisions?.[0]?.line],
    topics: ["errors", "restarts", "start", "slowness", "routing"],
    changed: ["settings", "address"],
    passesOn: patient.logged("unreachable").length > 0 ? ["calls"] : [],
    breaks: failing ? "pods" : "traffic",
    runbook: "missing-config",
  };
});

/** Kubernetes keeps no earlier values, so this guesses the changed setting from the errors. */
function suspectSetting({ variables, errors }: Patient, source: string): string | undefined {
  const said = errors.map(({ log }) => log.message).join("\n");
  const lines = variables
    .filter((variable) => variable.source === source)
    .flatMap(({ name, value }) =>
      value.includes("\n") ? value.split("\n").map((line) => line.trim()) : `${name}=${value}`,
    )
    .filter((line) => /^[\w.-]{4,} ?[:=] ?\S/.test(line));
  const isRefusedWrite = /read.?only/i.test(said);
  const timesOut = /deadline exceeded|timed? ?out/i.test(said);
  return (
    lines.find((line) => said.includes(line.replace(/ ?[:=].*/, ""))) ??
    lines.find((line) => isRefusedWrite && /^\w*(?:WRITE|PRIMARY|MASTER)/i.test(line)) ??
    lines.find((line) => timesOut && /^[\w.-]*timeout/i.test(line))
  );
}
