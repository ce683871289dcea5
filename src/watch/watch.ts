import type { Card, Page } from "../domain/card.ts";
import type { Duties } from "../domain/duties.ts";
import type { Chat, SendResult } from "../domain/ports/chat.ts";
import type { Scope } from "../domain/scope.ts";
import { Platform } from "../domain/thread.ts";
import { scopeOfChannel } from "../gate/policy.ts";
import type { Responder } from "../threads/turn-context.ts";
import { markSimulated } from "../views/spans.ts";

export interface Watch extends Responder {
  duties: Duties;
  webhook?: { pages(card: Card): Page[]; send(page: Page): Promise<SendResult> };
}

export function scopeFor({ gate }: Watch, channel: string): Scope {
  return scopeOfChannel(gate.policy, channel);
}

export function marked({ gate }: Watch, card: Card): Card {
  return gate.simulated ? markSimulated(card) : card;
}

export function chatOf({ gate }: Watch, channel: string): { chat: Chat; platform: Platform; id: string } {
  const colon = channel.indexOf(":");
  const platform = Platform.parse(channel.slice(0, colon));
  return { chat: gate.chats(platform), platform, id: channel.slice(colon + 1) };
}
