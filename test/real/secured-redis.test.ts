import { dirname } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { belay, belayServe } from "../support/belay-process.ts";
import { fileWith } from "../support/files.ts";
import { freePort } from "../support/free-port.ts";
import { approval, deliverTo, lightSlack, proposalOn } from "../support/load/light-slack.ts";
import { createCertificates } from "../support/real/certificates.ts";
import { startRedis } from "../support/real/redis.ts";

it("works over TLS as the ACL user of the docs, and names a wrong password or certificate", async () => {
  const { caPath, apiServer } = await createCertificates(dirname(fileWith("empty", "")));
  const port = await freePort();
  const redis = await startRedis({
    more: [
      ["--tls-port", String(port), "--tls-auth-clients", "no"],
      ["--tls-cert-file", apiServer.certPath, "--tls-key-file", apiServer.keyPath],
      ["--user", "default", "off"],
      ["--user", ..."belay on >p@ss/word ~belay* +@all -@dangerous +info".split(" ")],
    ].flat(),
  });
  onTestFinished(redis.close);
  const env = { REDIS_URL: `rediss://belay:p%40ss%2Fword@127.0.0.1:${port}`, NODE_EXTRA_CA_CERTS: caPath };
  const slack = await lightSlack();
  const server = await belayServe({ ...env, ...slack.env });
  const { root, body } = slack.event("restart staging/order-worker");
  await deliverTo(server.url, body);
  const proposal = () => slack.replies(root).map(proposalOn).find(Boolean);
  await expect.poll(proposal).toBeDefined();
  await deliverTo(server.url, approval(proposal(), "UANYONE"));
  await expect.poll(() => JSON.stringify(slack.replies(root))).toContain("was restarted");
  expect((await server.stop()).stderr).not.toContain("NOPERM");

  const faultWith = async (wrong) => (await belay(["audit", "verify"], { ...env, ...wrong })).stderr;
  expect(await faultWith({ REDIS_URL: env.REDIS_URL.replace("word", "") })).toContain("WRONGPASS");
  expect(await faultWith({ NODE_EXTRA_CA_CERTS: "" })).toContain("certificate");
});
