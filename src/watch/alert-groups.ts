import { z } from "zod";
import { type AlertChange, AlertCount, AlertThread } from "../domain/alert-thread.ts";
import { isCritical } from "../domain/incident.ts";
import { journalWrites, threadSpace } from "../domain/journal.ts";
import type { SendFailure } from "../domain/ports/chat.ts";
import { together, type Writes } from "../domain/ports/store.ts";
import { placesOf } from "../domain/scope.ts";
import { ThreadRef, threadKey } from "../domain/thread.ts";
import { alertCard } from "../views/alert-cards.ts";
import { ACTIVITY } from "./activity.ts";
import { type AlertUpdate, alertWrites, type Suspect } from "./alert-writes.ts";
import { addCount, type Notification } from "./notification.ts";
import { startThread, whyNotIn } from "./start-thread.ts";
import { scopeFor, type Watch } from "./watch.ts";

const PACE_MS = 10 * 60_000;
/** Investigations that a channel's alerts may start in that time. The last two are kept for critical ones. */
const STARTS = { critical: 6, other: 4 };
/** A group that fires again within this time has flapped. A storm takes in new groups for as long. */
const SAME_OCCURRENCE_MS = 3_600_000;
const MAX_FOLLOWED = 3;
const MAX_REMEMBERED = 100;

export const Pace = z.object({
  startsAtMs: z.array(z.number()),
  storm: z.object({ thread: ThreadRef, joinedAtMs: z.number() }).optional(),
});
type Pace = z.infer<typeof Pace>;

const Group = z.object({
  thread: ThreadRef,
  firing: z.array(AlertCount),
  keys: z.array(z.string()),
  investigated: z.array(z.string()),
  heardAtMs: z.number(),
});
type Group = z.infer<typeof Group>;

export type Filing = { failure: SendFailure } | { pace: Pace; writes(): Promise<Writes> };

/** Decides which thread a notification belongs in, and posts that thread's first message if it is new. */
export async function fileNotification(
  watch: Watch,
  channel: string,
  heard: Notification,
  old: Pace,
): Promise<Filing> {
  const { store, runtime, retentionMs } = watch.gate;
  const nowMs = runtime.nowMs();
  const space = `alert-group:${heard.group}`;
  const stateOf = async (thread?: ThreadRef): Promise<AlertThread | undefined> =>
    thread && (await store.record(threadSpace(threadKey(thread)), "alerts", AlertThread)).value;
  const { value: last } = await store.record(space, "group", Group);
  const lastState = await stateOf(last?.thread);
  const isFiring = heard.firing.length > 0;
  // A silenced alert never tells of its end, so a group can look as if it had fired all along.
  const goesOn =
    last &&
    lastState &&
    (!isFiring ||
      heard.atMs - last.heardAtMs < SAME_OCCURRENCE_MS ||
      (last.firing.length > 0 && heard.keys.some((key) => last.keys.includes(key))));
  const group = goesOn ? last : undefined;
  if (!isFiring && !group?.firing.length) return { pace: old, writes: async () => ({ changes: [] }) };

  const pace: Pace = { ...old, startsAtMs: old.startsAtMs.filter((atMs) => nowMs - atMs < PACE_MS) };
  const mayStart = pace.startsAtMs.length < (isCritical(heard.severity) ? STARTS.critical : STARTS.other);
  const storm =
    !group && !mayStart && pace.storm && nowMs - pace.storm.joinedAtMs < SAME_OCCURRENCE_MS
      ? pace.storm.thread
      : undefined;
  const thread = group?.thread ?? storm;
  const state = group ? lastState : await stateOf(storm);

  const update =
    thread && state
      ? updateOf(thread, state, heard, group, mayStart)
      : await opening(watch, channel, heard, mayStart, lastState?.isStorm ? undefined : lastState?.incident);
  if ("kind" in update) return { failure: update };
  if (update.state.isStorm && !group) pace.storm = { thread: update.thread, joinedAtMs: nowMs };
  else if (!group || update.suspects.length > 0) pace.startsAtMs.push(nowMs);

  const investigated = [
    ...(group?.investigated ?? []),
    ...(update.suspects.length > 0 ? heard.suspects.map(({ id }) => id) : []),
  ];
  const next: Group = {
    thread: update.thread,
    firing: heard.firing,
    keys: heard.keys,
    investigated: [...new Set(investigated)].slice(-MAX_REMEMBERED),
    heardAtMs: heard.atMs,
  };
  const change = !isFiring ? "resolved" : group?.firing.length ? "repeated" : "fired";
  const { title, places, post } = heard;
  return {
    pace,
    writes: async () =>
      together(
        {
          changes: [
            { space, put: { group: next }, keepForMs: retentionMs },
            ACTIVITY.append(
              [{ kind: "alert", atMs: heard.atMs, group: heard.group, title, places, change }],
              nowMs,
            ),
          ],
        },
        await alertWrites(watch, update),
        // Whoever looks under the newest post must be led to the thread.
        ...(post && isFiring && !update.state.isStorm && threadKey(post) !== threadKey(update.thread)
          ? [
              { changes: [{ space: threadSpace(threadKey(post)), put: { thread: post } }] },
              journalWrites(
                threadKey(post),
                nowMs,
                [
                  {
                    type: "replied",
                    turn: post.root,
                    notice: {
                      kind: "known_alert",
                      incident: update.state.incident,
                      sinceMs: update.state.sinceMs,
                    },
                  },
                ],
                retentionMs,
              ),
            ]
          : []),
      ),
  };
}

async function opening(
  watch: Watch,
  channel: string,
  heard: Notification,
  mayStart: boolean,
  earlierIncident: string | undefined,
): Promise<AlertUpdate | SendFailure> {
  const { title, severity, firing, lines, places, sinceMs, foreignCluster, atMs, post } = heard;
  const common = { severity, firing, sinceMs, heardAtMs: atMs, notifications: 1, firings: 1 };
  const state: AlertThread = mayStart
    ? { ...common, title, lines, places, foreignCluster, isUnderPost: post !== undefined }
    : {
        ...common,
        title: "Alert storm",
        lines: [],
        places: placesOf(scopeFor(watch, channel)),
        isStorm: true,
      };
  const suspects = mayStart ? followed(heard.suspects) : [everything(heard.suspects, undefined)];
  const update = {
    change: "fired" as const,
    state,
    suspects,
    earlierIncident: mayStart ? earlierIncident : undefined,
  };
  if (post && mayStart) return (await whyNotIn(watch, channel)) ?? { ...update, thread: post };
  const result = await startThread(watch, channel, alertCard(state));
  return result.kind === "sent"
    ? { ...update, thread: result.thread, rootMessageId: result.messageId }
    : result;
}

function updateOf(
  thread: ThreadRef,
  old: AlertThread,
  heard: Notification,
  group: Group | undefined,
  mayStart: boolean,
): AlertUpdate {
  const gone = (group?.firing ?? []).map((one) => ({ ...one, count: -one.count, isCritical: false }));
  // In a storm a name stays while its count is nought, so that each group is taken off the name that it was added to.
  const counts = old.isStorm
    ? [...gone, ...heard.firing].reduce(addCount, old.tally ?? old.firing)
    : heard.firing;
  const firing = counts.filter(({ count }) => count > 0);
  const hasNewName = firing.some(({ name }) => !old.firing.some((one) => one.name === name));
  const change: AlertChange =
    firing.length === 0 ? "resolved" : old.firing.length === 0 ? "refired" : hasNewName ? "grew" : "repeated";
  const state: AlertThread = {
    ...old,
    ...(old.isStorm
      ? { tally: counts }
      : firing.length > 0 && {
          title: heard.title,
          lines: heard.lines,
          places: [...new Set([...old.places, ...heard.places])],
        }),
    severity: isCritical(heard.severity) ? heard.severity : old.severity,
    firing,
    resolvedAtMs: firing.length === 0 ? Math.max(old.sinceMs, heard.endedAtMs ?? heard.atMs) : undefined,
    heardAtMs: heard.atMs,
    notifications: old.notifications + 1,
    firings: old.firings + Number(change === "refired"),
  };
  // The first flap may mean that a fix did not hold. Later ones say nothing new.
  const isRelapse = change === "refired" && state.firings === 2;
  const fresh = heard.suspects.filter(({ id }) => isRelapse || !group?.investigated.includes(id));
  return { thread, change, state, suspects: mayStart && !old.isStorm ? followed(fresh) : [] };
}

function followed(suspects: Suspect[]): Suspect[] {
  const [namespace, ...others] = new Set(suspects.map(({ lead }) => lead.namespace));
  return suspects.length > MAX_FOLLOWED
    ? [everything(suspects, others.length === 0 ? namespace : undefined)]
    : suspects;
}

function everything(suspects: Suspect[], namespace: string | undefined): Suspect {
  const text = [
    "Many alerts are firing at once. Among them:",
    ...suspects.slice(0, MAX_FOLLOWED).map((one) => one.text),
  ];
  return { lead: { namespace, names: [], reach: "everything" }, text: text.join("\n") };
}
