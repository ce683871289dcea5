import { readFileSync } from "node:fs";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "yaml";
import { digest } from "../../src/domain/digest.ts";
import { fileWith } from "../support/files.ts";
import { lightServer } from "../support/load/light-server.ts";

/** The seed fixes each subject's luck, call by call. How the processes interleave is up to the machine. */
export function dice(seed) {
  const throws = new Map();
  return (subject) => {
    throws.set(subject, (throws.get(subject) ?? 0) + 1);
    return Number.parseInt(digest([seed, subject, throws.get(subject)]).slice(0, 8), 16) / 2 ** 32;
  };
}

const FAULTS = {
  slow: async (perform) => sleep(1500).then(perform),
  "rate-limiting": () => ({ status: 429, headers: { "retry-after": "1" } }),
  failing: () => ({ status: 503 }),
  "succeeding without answering": async (perform) => Promise.resolve(perform()).then(() => "hang up"),
};

/** Makes a share of the calls go wrong, evenly in each of the four ways, and counts them. */
export function faulty(roll, count) {
  return (service, subject, share, perform) => {
    const [name, fault] =
      Object.entries(FAULTS)[Math.floor((roll(`${service} ${subject}`) / share) * 4)] ?? [];
    if (!fault) return perform();
    count(`${service} ${name}`);
    return fault(perform);
  };
}

/** Stands between one replica and the real API server. Resolves with a kubeconfig that leads through it. */
export async function apiProxy(kubeconfig, around) {
  const config = parse(readFileSync(kubeconfig, "utf8"));
  const { server, "certificate-authority": caPath } = config.clusters[0].cluster;
  const agent = new Agent({ ca: readFileSync(caPath), keepAlive: true });
  const url = await lightServer(
    ({ url: path, method, headers: { authorization, "content-type": type } }, body) => {
      const headers = { authorization, ...(type && { "content-type": type }) };
      const forward = () =>
        new Promise((resolve) => {
          request(new URL(server + path), { method, headers, agent }, async (response) =>
            resolve({ status: response.statusCode, text: await text(response) }),
          )
            .on("error", () => resolve("hang up"))
            .end(body);
        });
      return around({ path, body, isWrite: method !== "GET" && !path.includes("dryRun") }, forward);
    },
  );
  config.clusters[0].cluster = { server: url, "insecure-skip-tls-verify": true };
  return fileWith("kubeconfig", JSON.stringify(config));
}
