import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as plainRequest } from "node:http";
import { Agent, request } from "node:https";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse } from "yaml";
import { fileWith } from "../files.ts";
import { lightServer } from "../load/light-server.ts";

/** Stands before a real server, and notes each request's path. `around` may hold one back, or answer in its place. */
export async function countingProxy(target, { ca, around = (_path, forward) => forward() } = {}) {
  const agent = ca && new Agent({ ca, keepAlive: true });
  const paths = [];
  const url = await lightServer(
    ({ url: path, method, headers: { authorization, "content-type": type } }, body) => {
      paths.push(path);
      const headers = { ...(authorization && { authorization }), ...(type && { "content-type": type }) };
      return around(
        path,
        () =>
          new Promise((resolve) => {
            (ca ? request : plainRequest)(
              new URL(target + path),
              { method, headers, agent },
              async (response) => resolve({ status: response.statusCode, text: await text(response) }),
            )
              .on("error", () => resolve("hang up"))
              .end(body);
          }),
      );
    },
  );
  /** The paths that were asked for while `work` ran. */
  async function during(work) {
    const from = paths.length;
    await work();
    return paths.slice(from);
  }
  return { url, paths, during };
}

/** The same before an API server, with a kubeconfig that leads through it. */
export async function countingRequests(kubeconfig, around = undefined) {
  const config = parse(readFileSync(kubeconfig, "utf8"));
  const { server, "certificate-authority": caPath } = config.clusters[0].cluster;
  const proxy = await countingProxy(server, { ca: readFileSync(caPath), around });
  config.clusters[0].cluster = { server: proxy.url, "insecure-skip-tls-verify": true };
  return { ...proxy, KUBECONFIG: fileWith("kubeconfig", JSON.stringify(config)) };
}

/** Passes TLS through to an API server unread, so that Belay uses its pool just as it would without this. */
export async function countingConnections(kubeconfig) {
  const config = parse(readFileSync(kubeconfig, "utf8"));
  const { cluster } = config.clusters[0];
  const port = Number(new URL(cluster.server).port);
  const open = new Set();
  const counts = { opened: 0, mostAtOnce: 0 };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    open.add(near);
    counts.opened += 1;
    counts.mostAtOnce = Math.max(counts.mostAtOnce, open.size);
    near.pipe(far).pipe(near);
    for (const socket of [near, far])
      socket
        .on("error", () => {})
        .on("close", () => {
          open.delete(near);
          near.destroy();
          far.destroy();
        });
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of open) socket.destroy();
  });
  cluster.server = `https://127.0.0.1:${server.address().port}`;
  return { counts, KUBECONFIG: fileWith("kubeconfig", JSON.stringify(config)) };
}
