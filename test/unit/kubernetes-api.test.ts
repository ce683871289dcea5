import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packageVersion } from "../../src/config/own-package.ts";
import { apiGet } from "../../src/kubernetes/api/get.ts";
import { loadContext } from "../../src/kubernetes/api/kubeconfig.ts";
import { sender } from "../../src/kubernetes/api/send.ts";
import { kubernetesReader } from "../../src/sources/kubernetes-reader.ts";
import { kubernetesWriter } from "../../src/writers/kubernetes-writer.ts";
import { folderWith } from "../support/files.ts";
import { loopbackServer } from "../support/http.ts";

const { signal } = new AbortController();

async function cluster(user, answer = ({ headers }) => ({ text: headers.authorization }), files = {}) {
  const server = await loopbackServer(answer);
  const config = {
    clusters: [{ name: "c", cluster: { server, "insecure-skip-tls-verify": true } }],
    users: [{ name: "u", user }],
    contexts: [{ name: "test", context: { cluster: "c", user: "u" } }],
  };
  const folder = folderWith({ config: JSON.stringify(config), ...files });
  const send = sender(loadContext("test", { setting: "KUBECONFIG", paths: [join(folder, "config")] }));
  const signInAs = (other) =>
    writeFileSync(join(folder, "config"), JSON.stringify({ ...config, users: [{ name: "u", user: other }] }));
  return { folder, send, signInAs, get: (until = signal) => apiGet(send)("/api", {}, until) };
}
const busy = (seconds) => ({ status: 429, headers: { "retry-after": seconds }, json: { message: "busy" } });

it("sends a tokenFile's token, and the next one after it is replaced", async () => {
  const { folder, get } = await cluster({ tokenFile: "token" }, undefined, { token: "first\n" });
  expect(await get()).toBe("Bearer first");
  writeFileSync(join(folder, "token"), "second");
  expect(await get()).toBe("Bearer second");
});

it("finds a plugin beside the kubeconfig, and tells it that nobody is there", async () => {
  const login = `#!${process.execPath}\nconsole.log(JSON.stringify({ status: { token: process.env.KUBERNETES_EXEC_INFO } }))`;
  const apiVersion = "client.authentication.k8s.io/v1";
  const { folder, get } = await cluster({ exec: { apiVersion, command: "./login", env: null } }, undefined, {
    login,
  });
  chmodSync(join(folder, "login"), 0o700);
  expect(JSON.parse((await get()).replace("Bearer ", ""))).toEqual({
    apiVersion,
    kind: "ExecCredential",
    spec: { interactive: false },
  });
});

it("stops waiting for a plugin that hangs", async () => {
  let started = () => {};
  const running = new Promise((resolve) => {
    started = resolve;
  });
  const url = await loopbackServer(() => new Promise(() => started()));
  // It ends when the server above does.
  const { get } = await cluster({ exec: { command: process.execPath, args: ["-e", `fetch("${url}")`] } });
  const stop = new AbortController();
  const reading = get(stop.signal).catch((error) => error);
  await running;
  stop.abort();
  expect((await reading).message).toContain("credential plugin has not finished");
});

it("reads again after a short Retry-After, and not after a long one", async () => {
  const answers = [busy("1"), { text: "found" }, busy("60")];
  const { get } = await cluster({ token: "t" }, () => answers.shift());
  expect(await get()).toBe("found");
  await expect(get()).rejects.toThrow("busy (HTTP 429)");
});

it("reads again once after a reset, and when a server that is starting asks for it", async () => {
  const answers = ["hang up", { ...busy("1"), status: 503 }, { text: "found" }, "hang up", "hang up"];
  const { get } = await cluster({ token: "t" }, () => answers.shift());
  expect(await get()).toBe("found");
  await expect(get()).rejects.toThrow("could not be reached (socket hang up)");
});

function evict(send) {
  const target = { cluster: "test", kind: "Pod", namespace: "shop", name: "api" };
  return kubernetesWriter(new Map([["test", send]])).write({ kind: "eviction", target, uid: "1" }, signal);
}

it.each([
  ["console.log('token-in-clear')", "its plugin printed no JSON"],
  ["process.exit(1)", "its plugin failed"],
])("knows that no write was sent when its plugin does %s", async (program, words) => {
  const { send } = await cluster({ exec: { command: process.execPath, args: ["-e", program] } });
  expect(await evict(send)).toEqual({
    kind: "refused",
    reason: `the kubeconfig's credentials could not be loaded: ${words}`,
  });
});

it.each([
  [busy("1"), "refused"],
  ["hang up", "unknown"],
  [{ text: "<html>Sign in" }, "unknown"],
])("writes only once, and takes %j for %s", async (answer, kind) => {
  let count = 0;
  const { send } = await cluster({ token: "t" }, () => ++count && answer);
  expect([(await evict(send)).kind, count]).toEqual([kind, 1]);
});

it("lets a few requests out at a time, and one that is stopped while it waits is never sent", async () => {
  const held = [];
  const { send } = await cluster({ token: "t" }, () => new Promise((answer) => held.push(answer)));
  const get = apiGet(send, 2);
  const stopping = new AbortController();
  const [first, second, stopped, last] = [signal, signal, stopping.signal, signal].map((until) =>
    get("/api", {}, until),
  );
  await expect.poll(() => held.length).toBe(2);
  stopping.abort();
  await expect(stopped).rejects.toThrow("aborted");
  for (const answer of held) answer({ text: "early" });
  await expect.poll(() => held.length).toBe(3);
  held[2]({ text: "late" });
  expect(await Promise.all([first, second, last])).toEqual(["early", "early", "late"]);
});

it.each(["<html>Sign in</html>", "{}", ""])(
  "says that %j is not the API server's answer, and forgets it",
  async (text) => {
    let answer = { text };
    const reader = kubernetesReader((await cluster({ token: "t" }, () => answer)).send);
    for (const read of [() => reader.list("Pod", {}, signal), () => reader.types(signal)])
      await expect(read()).rejects.toThrow("the answer did not come from the API server");
    answer = { json: { groups: [], resources: [] } };
    expect(await reader.types(signal)).toEqual({ items: [], gaps: [] });
  },
);

it("names Belay in reads and writes", async () => {
  const agents = [];
  const { get, send } = await cluster({ token: "t" }, ({ headers }) => {
    agents.push(headers["user-agent"]);
    return {};
  });
  await Promise.all([get(), evict(send)]);
  expect(agents).toEqual(Array(2).fill(`belay/${packageVersion()}`));
});

describe("after a 401", () => {
  /** A server that takes only the token "new". */
  async function rotated(user, accepted = { json: { status: "Success" } }) {
    const tokens = [];
    const opened = await cluster(user, ({ headers }) => {
      tokens.push(headers.authorization.replace("Bearer ", ""));
      return tokens.at(-1) === "new" ? accepted : { status: 401, json: { message: "Unauthorized" } };
    });
    return { ...opened, tokens };
  }

  it("a read uses the kubeconfig as it is now, and so do later ones", async () => {
    const { get, signInAs, tokens } = await rotated({ token: "old" });
    signInAs({ token: "new" });
    await get();
    await get();
    expect(tokens).toEqual(["old", "new", "new"]);
  });

  it.each([
    [undefined, "new", "applied", ["old", "new"]],
    ["hang up", "new", "unknown", ["old", "new"]],
    [undefined, "old", "refused", ["old"]],
    [undefined, "wrong", "refused", ["old", "wrong"]],
  ])("a write that is then answered %j, with the token %s, is %s", async (answer, token, kind, sent) => {
    const { send, signInAs, tokens } = await rotated({ token: "old" }, answer);
    signInAs({ token });
    expect([(await evict(send)).kind, tokens]).toEqual([kind, sent]);
  });

  it("a kubeconfig that is half written is read again the next time", async () => {
    const { get, folder, signInAs } = await rotated({ token: "old" });
    writeFileSync(join(folder, "config"), "{ clusters: [");
    await expect(get()).rejects.toThrow("HTTP 401");
    signInAs({ token: "new" });
    expect(JSON.parse(await get())).toEqual({ status: "Success" });
  });

  it("a plugin runs again, once for all, though its token has not expired", async () => {
    const runs = join(folderWith({ runs: "" }), "runs");
    const program = `
      fs.appendFileSync(process.argv[1], "x");
      const token = fs.readFileSync(process.argv[1]).length > 1 ? "new" : "old";
      console.log(JSON.stringify({ status: { token, expirationTimestamp: "2999-01-01T00:00:00Z" } }));`;
    const { get } = await rotated({ exec: { command: process.execPath, args: ["-e", program, runs] } });
    await Promise.all([get(), get(), get()]);
    expect(readFileSync(runs, "utf8")).toBe("xx");
  });
});

it("patches a custom kind in the version that the cluster serves", async () => {
  const group = "helm.toolkit.fluxcd.io";
  const bodies = {
    "/apis": { groups: [{ name: group, versions: [{ version: "v2" }] }] },
    [`/apis/${group}/v2`]: {
      resources: [{ name: "helmreleases", kind: "HelmRelease", namespaced: true, verbs: ["list"] }],
    },
    [`/apis/${group}/v2/namespaces/shop/helmreleases/db`]: { metadata: { name: "db" } },
  };
  const send = async ({ path }) => ({
    status: bodies[path] ? 200 : 404,
    body: JSON.stringify(bodies[path] ?? {}),
  });
  const patch = (kind) =>
    kubernetesWriter(new Map([["test", send]])).write(
      { kind: "patch", target: { cluster: "test", namespace: "shop", kind, name: "db" }, operations: [] },
      new AbortController().signal,
    );
  expect([(await patch("HelmRelease")).kind, (await patch("Certificate")).kind]).toEqual([
    "applied",
    "refused",
  ]);
});

it("parses again only the objects of a listing that have changed", async () => {
  const service = (uid, resourceVersion, port) => ({
    metadata: { name: `s${uid}`, namespace: "shop", uid, resourceVersion },
    spec: { ports: [{ port }] },
  });
  const many = (port) => Array.from({ length: 30 }, (_, index) => service(`same${index}`, "1", port));
  const answers = [
    [service("edited", "1", 80), service("old", "1", 80), service(undefined, undefined, 80), ...many(80)],
    [service("edited", "2", 81), service("new", "1", 81), service(undefined, undefined, 81), ...many(80)],
  ];
  const { send } = await cluster({}, () => ({ json: { metadata: {}, items: answers.shift() } }));
  const reader = kubernetesReader(send);
  const first = (await reader.list("Service", {}, signal)).items;
  const second = (await reader.list("Service", {}, signal)).items;
  expect(second.slice(0, 4).map(({ spec }) => spec.ports[0].port)).toEqual([81, 81, 81, 80]);
  expect(second.filter((one) => first.includes(one))).toHaveLength(30);
});
