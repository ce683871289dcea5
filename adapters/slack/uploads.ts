import type { WebClient } from "@slack/web-api";
import { request } from "undici";
import { z } from "zod";
import type { Card, Page } from "../../src/domain/card.ts";
import { clip } from "../../src/domain/phrases.ts";
import type { ThreadRef } from "../../src/domain/thread.ts";
import { chartText } from "../shared/chart-text.ts";
import { paginate } from "../shared/paginate.ts";
import { SLACK_LIMITS } from "./render.ts";

/** Stands for the message of an upload, which has no ts to edit. */
export const UPLOADED = "file";
const UPLOAD_TIMEOUT_MS = 10_000;

const Ticket = z.object({ upload_url: z.string(), file_id: z.string() });

/** A chart follows its answer as a file: an image block is refused until Slack has processed the upload. */
export function slackPages(card: Card, linkHosts: readonly string[]): [Page, ...Page[]] {
  const charts = card.blocks.flatMap((block): Page[] =>
    block.kind === "chart" ? [{ summary: block.chart.title, tone: "plain", blocks: [block] }] : [],
  );
  // Long text is also uploaded as a file, where it stays in one piece.
  const files = card.blocks.flatMap((block): Page[] =>
    block.kind === "code" && block.file ? [{ summary: block.file, tone: "plain", blocks: [block] }] : [],
  );
  const inline = card.blocks.flatMap((block) =>
    block.kind === "chart" ? [] : block.kind === "code" ? { ...block, file: undefined } : block,
  );
  return [...paginate({ ...card, blocks: inline }, SLACK_LIMITS, linkHosts), ...charts, ...files];
}

export interface Upload {
  filename: string;
  make(): Promise<Uint8Array>;
  /** The text to post if the upload fails. It is also an image's alt text. */
  words: string;
}

/** Undefined for a page that is a message. */
export function uploadOf({ blocks: [block] }: Page): Upload | undefined {
  if (block?.kind === "code" && block.file)
    return {
      filename: block.file,
      make: async () => Buffer.from(block.text),
      words: `${block.file} could not be uploaded. Its text is above.`,
    };
  if (block?.kind !== "chart") return undefined;
  // Only a process that draws loads the libraries for charts.
  const make = async (): Promise<Buffer> => (await import("../shared/chart-png.ts")).chartPng(block.chart);
  return { filename: "chart.png", make, words: chartText(block.chart) };
}

export async function upload(
  client: WebClient,
  { channel, root }: ThreadRef,
  { filename, make, words }: Upload,
  title: string,
): Promise<void> {
  const bytes = await make();
  const { upload_url, file_id } = Ticket.parse(
    await client.files.getUploadURLExternal({
      filename,
      length: bytes.length,
      alt_txt: filename.endsWith(".png") ? clip(words, 1000) : undefined,
    }),
  );
  const { statusCode, body } = await request(upload_url, {
    method: "POST",
    body: bytes,
    signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS),
  });
  await body.dump();
  if (statusCode >= 300) throw new Error(`Slack answered the upload with HTTP ${statusCode}`);
  const files: [{ id: string; title: string }] = [{ id: file_id, title }];
  await client.files.completeUploadExternal(
    root ? { files, channel_id: channel, thread_ts: root } : { files, channel_id: channel },
  );
}
