import type { Responder } from "../conversation/turn-context.ts";
import type { Card, Page } from "../domain/card.ts";
import type { Duties } from "../domain/duties.ts";
import { messageOf } from "../domain/errors.ts";
import type { Chat, SendFailure, SendResult, StartResult } from "../domain/ports/chat.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import type { Scope } from "../domain/scope.ts";
import { Platform } from "../domain/thread.ts";
import { scopeOfChannel } from "../gate/policy.ts";
import { marked, summaryPage } from "../views/spans.ts";

export interface Monitor extends Responder {
  duties: Duties;
  webhook?: { pages(card: Card): Page[]; send(page: Page): Promise<SendResult> };
}

export function scopeFor({ gate }: Monitor, channel: string): Scope {
  return scopeOfChannel(gate.policy, channel);
}

export function readingFor(monitor: Monitor, channel: string, signal: AbortSignal): ReadContext {
  const sharing = { afterMs: monitor.runtime.nowMs() };
  return { sources: monitor.agent.sources, access: { scope: scopeFor(monitor, channel), signal, sharing } };
}

export function chatOf({ chats }: Monitor, channel: string): { chat: Chat; platform: Platform; id: string } {
  const colon = channel.indexOf(":");
  const platform = Platform.parse(channel.slice(0, colon));
  return { chat: chats(platform), platform, id: channel.slice(colon + 1) };
}

/** Posts a card's first page in a channel. */
export async function startThread(monitor: Monitor, channel: string, card: Card): Promise<StartResult> {
  const { chat, id } = chatOf(monitor, channel);
  const [page] = chat.pages(marked(monitor, card));
  const result = (await whyNotIn(monitor, channel)) ?? (await chat.start(id, page));
  return result.kind === "rejected" ? chat.start(id, summaryPage(page)) : result;
}

/** A channel can be shared with another organisation long after it was set up. */
export async function whyNotIn(monitor: Monitor, channel: string): Promise<SendFailure | undefined> {
  const { chat, id } = chatOf(monitor, channel);
  try {
    return !monitor.gate.policy.allow.includes("shared_channels") && (await chat.isShared(id))
      ? {
          kind: "undeliverable",
          reason: "It is shared with another organisation, and the policy does not allow shared_channels",
        }
      : undefined;
  } catch (error) {
    return { kind: "retry", reason: messageOf(error) };
  }
}
