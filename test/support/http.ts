import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server for one test. `handle` returns `{ status, headers, json }`, or "hang up". */
export async function loopbackServer(handle) {
  const server = createServer(async (request, response) => {
    const answer = await handle(request, await text(request));
    if (answer === "hang up") return request.socket.destroy();
    response.writeHead(answer.status ?? 200, { "content-type": "application/json", ...answer.headers });
    response.end(answer.text ?? JSON.stringify(answer.json ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
