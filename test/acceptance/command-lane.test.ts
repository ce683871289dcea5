import { expect, it } from "vitest";
import { unlessAborted } from "../../src/runtime/pacing.ts";
import { MemoryStore } from "../../src/runtime/store/memory-store.ts";
import { startBelay } from "../support/core.ts";
import { modelServer } from "../support/model-server.ts";
import { testRuntime } from "../support/runtime.ts";

/** A Belay whose turns get no slot until `free` is called. */
async function startWithFullSlots() {
  const runtime = testRuntime();
  let free = () => {};
  const slot = new Promise((resolve) => {
    free = resolve;
  });
  class FullStore extends MemoryStore {
    work(handlers) {
      super.work({ ...handlers, turn: (...args) => slot.then(() => handlers.turn(...args)) });
    }
  }
  const belay = await startBelay({ runtime, store: new FullStore(runtime) });
  return { thread: belay.thread(), free };
}

it.each([
  ["restart staging/order-worker", "[Approve]"],
  ["status", "Sees:"],
])("obeys %j while its thread's question waits for a slot", async (command, answer) => {
  const { thread, free } = await startWithFullSlots();
  await thread.mention("how is search?");
  await thread.mention(command);
  await thread.sees(answer).finally(free);
  await thread.sees("prod/search looks healthy");
});

it("keeps a command that may lean on a question until that has its subject", async () => {
  const { thread, free } = await startWithFullSlots();
  await thread.mention("how is search?");
  await thread.mention("restart it");
  free();
  expect((await thread.sees("[Approve]")).text).toContain("prod/search");
});

it("answers a question after the command that came before it", async () => {
  const belay = await startBelay();
  const thread = belay.thread();
  const { sources } = belay.world;
  const { logs } = sources;
  sources.logs = (...args) => thread.sees("Looking into it").then(() => logs(...args));
  await thread.mention("logs search");
  await thread.mention("is it healthy?");
  await thread.sees("prod/search looks healthy");
  expect(thread.posts()[0].text).toContain("The latest logs");
});

it("stops a model call and a slow command together", async () => {
  const model = await modelServer([() => new Promise(() => {})]);
  const belay = await startBelay({ env: model.env });
  const thread = belay.thread();
  await thread.mention("how is search?");
  await expect.poll(() => model.requests.length).toBe(1);
  belay.world.sources.logs = ({ signal }) => unlessAborted(new Promise(() => {}), signal);
  await thread.mention("logs payments");
  await thread.sees("Looking into it");
  await thread.mention("stop");
  await expect.poll(() => model.requests[0].isHungUp()).toBe(true);
  await thread.propose("restart search");
  expect(thread.posts().filter(({ text }) => text.includes("Looking into it"))).toEqual([]);
});
