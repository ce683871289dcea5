import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { fileWith, folderWith } from "../support/files.ts";
import { serveOn } from "../support/platforms.ts";

/** A folder as the kubelet keeps a ConfigMap: each name is a link into `..data`, which is swapped in one rename. */
function configMap(files) {
  const folder = folderWith({});
  let version = 0;
  function update(changes) {
    Object.assign(files, changes);
    const next = `..${++version}`;
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, next, name)), { recursive: true });
      writeFileSync(join(folder, next, name), text);
    }
    symlinkSync(next, join(folder, "..data_tmp"));
    renameSync(join(folder, "..data_tmp"), join(folder, "..data"));
    rmSync(join(folder, `..${version - 1}`), { recursive: true, force: true });
  }
  update({});
  for (const name of new Set(Object.keys(files).map((path) => path.split("/")[0])))
    symlinkSync(join("..data", name), join(folder, name));
  return { folder, update };
}

const policyOf = (approvers, more) =>
  JSON.stringify({
    autonomy: "approve",
    approvers: { oncall: approvers },
    rules: [{ approvers: "oncall" }],
    ...more,
  });
const [FIRST, SECOND] = ["sandbox:approver", "sandbox:second-approver"];
const catalogueOf = (owner) => JSON.stringify({ services: { "prod/search": { owners: [owner] } } });

async function serveWith(files, env) {
  const { folder, update } = configMap(files);
  const belay = await serveOn("sandbox", { env: env(folder) });
  /** Resolves once that many files have been read again, or found broken. */
  async function change(changes, count = 1) {
    const reloads = () =>
      belay.runtime.logged.filter(({ message }) => /version is (?:in use|kept)/.test(message)).length;
    const before = reloads();
    update(changes);
    await expect.poll(reloads).toBeGreaterThanOrEqual(before + count);
  }
  return { ...belay, change };
}

const withPolicy = (policy) =>
  serveWith({ "policy.yaml": policy }, (folder) => ({ BELAY_POLICY: join(folder, "policy.yaml") }));

it("stops taking the clicks of an approver who was removed, and obeys a new allow-list", async () => {
  const { newThread, change } = await withPolicy(policyOf([FIRST, SECOND]));
  const thread = newThread();
  await thread.say("oncall", "@Belay restart staging/order-worker");
  const card = await thread.sees("[Approve]");
  await change({ "policy.yaml": policyOf([SECOND], { terraform: { network: { directory: "." } } }) });
  expect(await thread.decide("oncall", "Approve", card, "go")).toEqual(
    expect.stringContaining("not an approver"),
  );
  expect(await thread.decide("second", "Approve", card, "go")).toBeUndefined();
  await thread.sees("was restarted");
  await thread.say("oncall", "@Belay terraform apply nowhere");
  await thread.sees("network");
});

it("follows a policy file that is edited in place", async () => {
  const file = fileWith("policy.yaml", policyOf([FIRST]));
  const thread = (await serveOn("sandbox", { env: { BELAY_POLICY: file } })).newThread();
  await thread.say("oncall", "@Belay restart staging/order-worker");
  const card = await thread.sees("[Approve]");
  const refusal = () => thread.decide("second", "Approve", card, "go");
  expect(await refusal()).toContain("not an approver");
  writeFileSync(file, policyOf([SECOND]));
  await expect.poll(refusal, { interval: 250 }).toBeUndefined();
  await thread.sees("was restarted");
});

it("answers under the last good policy while the file is broken, changes nothing, and says why", async () => {
  const channels = { "sandbox:incidents": { namespaces: ["staging"] } };
  const { newThread, change } = await withPolicy(policyOf([FIRST], { channels }));
  const thread = newThread();
  await thread.say("oncall", "@Belay restart staging/order-worker");
  const card = await thread.sees("[Approve]");
  await change({ "policy.yaml": "autonomy: approve\nrule: []" });
  expect(await thread.decide("oncall", "Approve", card, "go")).toEqual(
    expect.stringContaining("policy.yaml:2"),
  );
  await thread.say("oncall", "@Belay status");
  expect((await thread.sees("Sees:")).plain).toMatch(/Sees: +staging\n.*policy\.yaml:2/);
  await thread.say("oncall", "@Belay freeze now");
  await thread.say("oncall", "@Belay unfreeze");
  await thread.sees("Writes are still frozen");

  await change({ "policy.yaml": policyOf([FIRST], { channels }) });
  await thread.say("oncall", "@Belay unfreeze");
  expect(await thread.decide("oncall", "Approve", card, "go")).toBeUndefined();
  await thread.sees("was restarted");
});

it("follows the catalogue and the runbooks, and keeps a catalogue that breaks", async () => {
  const { url, change, newThread } = await serveWith(
    { "services.yaml": catalogueOf("team-red"), "runbooks/old.md": "# Old\n\nPolish the widget." },
    (folder) => ({
      BELAY_SERVICES: join(folder, "services.yaml"),
      BELAY_RUNBOOKS: join(folder, "runbooks"),
      BELAY_MCP_TOKEN: "token",
      BELAY_MCP_NAMESPACES: "*",
    }),
  );
  async function tool(name, args) {
    const response = await fetch(`${url}/mcp`, {
      method: "POST",
      headers: {
        authorization: "Bearer token",
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: args },
      }),
    });
    return response.text();
  }
  const owners = () => tool("get_slo", { service: "prod/search" });
  expect(await owners()).toContain("team-red");
  expect(await tool("search_runbooks", { query: "widget" })).toContain("Polish the widget");

  await change(
    { "services.yaml": catalogueOf("team-blue"), "runbooks/new.md": "# New\n\nOil the sprocket." },
    2,
  );
  expect(await owners()).toContain("team-blue");
  expect(await tool("search_runbooks", { query: "sprocket" })).toContain("Oil the sprocket");

  await change({ "services.yaml": "service: {}" }, 2);
  expect(await owners()).toContain("team-blue");
  const thread = newThread();
  await thread.say("oncall", "@Belay status");
  await thread.sees("services.yaml:1");
});
