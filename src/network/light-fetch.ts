import { Dispatcher, getGlobalDispatcher, request } from "undici";

/** The other redirects would turn a POST into a GET. */
const KEEPS_THE_REQUEST = [307, 308];

interface LightRequest {
  method?: string;
  headers?: Record<string, string> | Headers;
  body?: string | Buffer;
  signal?: AbortSignal;
  redirect?: string;
  /** On the clock of `performance.now()`. A request that has not left by then is never sent. */
  sendByMs?: number;
}

interface LightResponse extends Pick<Response, "ok" | "status" | "statusText" | "url" | "text" | "json"> {
  headers: { get(name: string): string | null; entries(): [string, string][] };
  arrayBuffer(): Promise<ArrayBuffer>;
}

/**
 * What the SDKs of Slack and OpenAI need of `fetch`, for answers in text. Its web streams take more CPU time than all
 * the rest of a call, and keep copies of the request. Only `signal` limits the wait for an answer.
 */
export async function lightFetch(
  url: string | URL,
  init: LightRequest = {},
  redirectsLeft = 5,
): Promise<LightResponse> {
  const { method = "GET", body: payload, signal, redirect = "follow", sendByMs } = init;
  // A plain object, since undici's proxy agent would lose the entries of `Headers`.
  const sent = init.headers instanceof Headers ? Object.fromEntries(init.headers) : init.headers;
  const { statusCode, statusText, headers, body } = await request(url, {
    method,
    headers: { ...sent, "accept-encoding": "identity" },
    body: payload,
    signal,
    // The default is five minutes, and a model on a CPU can need more.
    headersTimeout: 0,
    dispatcher: sendByMs === undefined ? undefined : new PunctualDispatcher(sendByMs),
  });
  const text = await body.text();
  if (redirect === "follow" && KEEPS_THE_REQUEST.includes(statusCode) && redirectsLeft > 0) {
    const next = new URL(String(headers.location), url);
    // A key is only for the server that it was set for.
    const kept =
      next.origin === new URL(url).origin ? sent : { "content-type": sent?.["content-type"] ?? "" };
    return lightFetch(next, { ...init, headers: kept }, redirectsLeft - 1);
  }
  return {
    ok: statusCode >= 200 && statusCode < 300,
    status: statusCode,
    statusText,
    url: String(url),
    headers: {
      get: (name) => headers[name.toLowerCase()]?.toString() ?? null,
      entries: () => Object.entries(headers).map(([name, value]) => [name, String(value)]),
    },
    text: async () => text,
    json: async () => JSON.parse(text),
    arrayBuffer: () => new Response(text).arrayBuffer(),
  };
}

/** A signal is not enough: a process that wakes from a pause may write to a new connection before its timers fire. */
class PunctualDispatcher extends Dispatcher {
  readonly #sendByMs: number;

  constructor(sendByMs: number) {
    super();
    this.#sendByMs = sendByMs;
  }

  override dispatch(options: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
    // The global dispatcher may be Node's own, which is older and knows no `onRequestStart`.
    const proceed = handler.onConnect?.bind(handler);
    handler.onConnect = (abort) =>
      performance.now() > this.#sendByMs
        ? abort(new Error("The request timed out before it was sent."))
        : proceed?.(abort);
    return getGlobalDispatcher().dispatch(options, handler);
  }
}
