import type { Duties } from "../domain/duties.ts";
import type { Job } from "../domain/ports/store.ts";
import { workAlerts } from "./alert-desk.ts";
import { sendAnnouncement } from "./announcements.ts";
import { checkWhenDue } from "./health-check.ts";
import { reportWhenDue } from "./morning-report.ts";
import type { Watch } from "./watch.ts";

/** A key is the kind of job, a slash, and what it is for. */
export function runWatchJob(watch: Watch, key: string, signal: AbortSignal): Promise<void> {
  const slash = key.indexOf("/");
  const subject = key.slice(slash + 1);
  switch (key.slice(0, slash)) {
    case "alerts":
      return workAlerts(watch, subject, signal);
    case "check":
      return checkWhenDue(watch, subject, signal);
    case "report":
      return reportWhenDue(watch, signal);
    case "announce":
      return sendAnnouncement(watch, subject);
    default:
      throw new Error("This job is of a later release. Upgrade Belay.");
  }
}

export function checkedChannels({ checkChannels, report }: Duties): string[] {
  return [...new Set([...checkChannels, ...(report?.channels ?? [])])];
}

export function scheduledJobs(duties: Duties): Job[] {
  return [
    ...checkedChannels(duties).map((channel) => `check/${channel}`),
    ...(duties.report ? ["report/"] : []),
  ].map((key) => ({ queue: "watch", key }));
}
