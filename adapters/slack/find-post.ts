import type { WebClient } from "@slack/web-api";
import type { Chat } from "../../src/domain/ports/chat.ts";
import type { Installation } from "./client.ts";

const LIMIT = 1000;

/** A tag is the id of a message's first block. Only Belay's own count, since anyone can post such a block. */
export function slackFinder(client: WebClient, { user_id }: Installation): NonNullable<Chat["find"]> {
  return async ({ channel, root }, tag) => {
    const { messages = [] } = await (root
      ? client.conversations.replies({ channel, ts: root, limit: LIMIT })
      : client.conversations.history({ channel, limit: LIMIT }));
    return messages.flatMap(({ ts, user, blocks }) =>
      ts && user === user_id && blocks?.[0]?.block_id === tag ? ts : [],
    );
  };
}
