import { request } from "undici";

interface LightRequest {
  method?: string;
  headers?: Record<string, string> | Headers;
  body?: string | Buffer;
  signal?: AbortSignal;
  redirect?: string;
}

interface LightResponse extends Pick<Response, "ok" | "status" | "statusText" | "url" | "text" | "json"> {
  headers: { get(name: string): string | null; entries(): Iterable<[string, string]> };
  arrayBuffer(): Promise<ArrayBuffer>;
}

/**
 * What the SDKs of Slack and OpenAI need of `fetch`, for requests and answers in text. Its web streams take more CPU time than all
 * the rest of a call, and keep copies of the request. Only `signal` limits the wait for an answer.
 */
export async function lightFetch(url: string | URL, init: LightRequest = {}): Promise<LightResponse> {
  const { method = "GET", headers: sent, body: payload, signal, redirect = "follow" } = init;
  const { statusCode, statusText, headers, body } = await request(url, {
    method,
    headers: sent,
    body: payload,
    signal,
    // The default is five minutes, and a model on a CPU can need more.
    headersTimeout: 0,
  });
  const text = await body.text();
  // A redirect is rare, and `fetch` knows which headers may go to another server. Node 20's cannot resend bytes.
  if (redirect === "follow" && statusCode >= 300 && statusCode < 400)
    return fetch(url, { method, headers: sent, body: payload?.toString(), signal });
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
