import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server that outlasts callers who are killed. `handle` returns `{ status, headers, json }`, or "hang up". */
export async function lightServer(handle) {
  const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    const body = await text(request).catch(() => undefined);
    const answer = body === undefined ? "hang up" : await handle(request, body);
    if (answer === "hang up") return request.socket.destroy();
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    response.end(answer.text ?? JSON.stringify(answer.json ?? {}));
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
