import {
  type FetchFunction,
  type Logger,
  LogLevel,
  WebAPIPlatformError,
  WebAPIRateLimitedError,
  type WebClient,
  type WebClientOptions,
} from "@slack/web-api";
import { z } from "zod";
import { ConfigError, messageOf, RateLimitedError } from "../../src/domain/errors.ts";
import type { Log } from "../../src/domain/ports/runtime.ts";
import { lightFetch } from "../../src/network/light-fetch.ts";

const REQUEST_TIMEOUT_MS = 10_000;

const Installation = z.object({
  team_id: z.string(),
  enterprise_id: z.string().nullish(),
  user_id: z.string(),
  bot_id: z.string().optional(),
});
export type Installation = z.infer<typeof Installation>;

/**
 * A post that a paused process sends late repeats the one that another replica has made meanwhile. A pause shorter than
 * the timeout can still cause that, but an earlier deadline would drop requests on a slow network.
 */
const slackFetch: FetchFunction = (url, { body, ...init } = {}) =>
  body instanceof FormData
    ? fetch(url, { ...init, body })
    : lightFetch(url, { ...init, body, sendByMs: performance.now() + REQUEST_TIMEOUT_MS });

/** For a client that never waits or repeats: by default one 429 pauses every call, and a post is sent again after a 500. */
export function clientOptions(apiUrl: string | undefined): WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    fetch: slackFetch,
    timeout: REQUEST_TIMEOUT_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
  };
}

export async function installationOf(client: WebClient): Promise<Installation> {
  try {
    return Installation.parse(await client.auth.test());
  } catch (error) {
    if (error instanceof WebAPIPlatformError && /auth|token|account/.test(error.data.error)) {
      throw new ConfigError(
        `SLACK_BOT_TOKEN: Slack refused it (${error.data.error}). Copy the Bot User OAuth Token from the app's "OAuth & Permissions" page.`,
      );
    }
    throw new Error(`Slack could not be reached at ${client.slackApiUrl}: ${messageOf(error)}`);
  }
}

/** Turns the SDK's rate limit error into Belay's own, so that the core can wait and retry. */
export function rethrowNeutral(error: unknown): never {
  throw error instanceof WebAPIRateLimitedError ? new RateLimitedError(error.retryAfter * 1000) : error;
}

/** The SDK's own logger writes to standard output, and at debug level prints whole payloads. */
export function slackLogger(log: Log): Logger {
  const warn = (...parts: unknown[]): void =>
    log.warn({ detail: parts.map(messageOf).join(" ") }, "Slack SDK");
  const ignore = (): void => {};
  return {
    debug: ignore,
    info: ignore,
    warn,
    error: warn,
    setLevel: ignore,
    setName: ignore,
    getLevel: () => LogLevel.WARN,
  };
}
