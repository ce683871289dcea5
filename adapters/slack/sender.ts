import { WebAPIPlatformError, WebAPIRateLimitedError, type WebClient } from "@slack/web-api";
import type { Page } from "../../src/domain/card.ts";
import { messageOf } from "../../src/domain/errors.ts";
import type { Chat, SendResult } from "../../src/domain/ports/chat.ts";
import type { Runtime } from "../../src/domain/ports/runtime.ts";
import type { ThreadRef } from "../../src/domain/thread.ts";
import type { WithExtras } from "./extras.ts";
import { renderMessage } from "./render.ts";
import { UPLOADED, upload, uploadOf } from "./uploads.ts";

/** A revoked token is in neither list, so the post is retried and goes out once the token is replaced. */
const NOWHERE_TO_GO =
  /^(?:channel_not_found|is_(?:archived|inactive)|not_in_channel|(?:message|thread)_not_found|cant_update_message|edit_window_closed|cannot_reply_to_message|restricted_action\w*|messages_tab_disabled)$/;
const BAD_CONTENT = /^(?:invalid_blocks\w*|msg_(?:blocks_)?too_long|no_text)$/;

export function slackSender(
  client: WebClient,
  withExtras: WithExtras,
  runtime: Runtime,
): Required<Pick<Chat, "send" | "whisper">> {
  // Edits share one limit in a workspace, and posts have one in each channel.
  const limitedUntilMs = new Map<string, number>();

  async function call(thread: ThreadRef, page: Page, messageId: string | undefined): Promise<string> {
    const { channel, root } = thread;
    if (messageId === UPLOADED) return UPLOADED;
    const file = uploadOf(page);
    if (file && !messageId) {
      try {
        await upload(client, thread, file, page.summary);
        return UPLOADED;
      } catch (error) {
        runtime.log.warn(
          { error: messageOf(error) },
          "A chart or a file could not be made or uploaded, so Belay posts text in its place. An upload needs files:write",
        );
      }
    }
    const shown: Page = file ? { ...page, blocks: [{ kind: "paragraph", spans: [file.words] }] } : page;
    const { ts } = await withExtras(
      (extras) => ({ channel, ...renderMessage(shown, !messageId, extras), parse: "none" as const }),
      (message): Promise<{ ts?: string }> =>
        messageId
          ? // Slack may store a table as an attachment, and an edit keeps the old attachments unless it clears them.
            client.chat.update({ ...message, ts: messageId, attachments: [] })
          : client.chat.postMessage({
              ...message,
              thread_ts: root || undefined,
              unfurl_links: false,
              unfurl_media: false,
            }),
    );
    if (!ts) throw new Error("Slack's answer has no ts");
    return ts;
  }

  return {
    async send(thread, page, messageId): Promise<SendResult> {
      const bucket = messageId ? "edits" : thread.channel;
      const waitMs = (limitedUntilMs.get(bucket) ?? 0) - runtime.nowMs();
      if (waitMs > 0) return { kind: "retry", reason: "rate limited", afterMs: waitMs };
      try {
        return { kind: "sent", messageId: await call(thread, page, messageId) };
      } catch (error) {
        if (error instanceof WebAPIRateLimitedError) {
          limitedUntilMs.set(bucket, runtime.nowMs() + error.retryAfter * 1000);
          return { kind: "retry", reason: "rate limited", afterMs: error.retryAfter * 1000 };
        }
        const code = error instanceof WebAPIPlatformError ? error.data.error : "";
        return {
          kind: NOWHERE_TO_GO.test(code) ? "undeliverable" : BAD_CONTENT.test(code) ? "rejected" : "retry",
          reason: messageOf(error),
        };
      }
    },

    // Not in the thread: Slack shows a private message there only once the thread has a public reply.
    async whisper({ channel }, actor, page) {
      await withExtras(
        (extras) => renderMessage(page, false, extras),
        (message) => client.chat.postEphemeral({ channel, user: actor.id, ...message }),
      );
    },
  };
}
