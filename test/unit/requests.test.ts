import { expect, it } from "vitest";
import { chosenIn, searchedIn, spanIn } from "../../src/conversation/understanding/details.ts";
import { requestsIn } from "../../src/conversation/understanding/request.ts";

it.each([
  ["restart it", { verb: "restart", target: "" }],
  ["api is stuck, could you bounce it?", { verb: "restart", target: "" }],
  ["don't restart it, scale it to five", { verb: "scale", amount: 5 }],
  ["scale api down by 2", { verb: "scale", target: "api", amount: -2, step: "by" }],
  ["let's roll api back to revision 7", { verb: "rollback", target: "api", amount: 7 }],
  ["snooze the disk alert for half an hour", { verb: "silence", target: "disk", amount: 30 }],
  ["kill pod api-6d4b9-x2k8p", { verb: "delete pod", target: "api-6d4b9-x2k8p" }],
  ["scale api from 2 to 5", { amount: 5, step: undefined }],
  ["scale api to twenty five", { amount: 25 }],
  ["scale api down by 50%", { amount: 0.5, step: "times" }],
  ["reduce api by one replica", { amount: -1, step: "by" }],
  ["roll api back 2 versions", { target: "api", isHowFar: true }],
  ["restart web instead of api", { target: "web" }],
  ["bounce the payment agent", { target: "payment agent" }],
  ["restart api its memory is full", { verb: "restart", target: "api" }],
  ["restart api not web", { target: "api" }],
  ["roll it back after the backup", { verb: "rollback", isConditional: true }],
])("takes %j for a request", (text, request) => expect(requestsIn(text)[0]).toMatchObject(request));

it.each([
  "should we restart it?",
  "restart it?",
  "can we roll back?",
  "don't restart api",
  "please do not roll back",
  "restart api. no wait",
  "restart didn't help",
  "rollback didnt stick",
  "bring me up to speed",
  "double check that",
  "reboot node-1",
  "rollback is done",
  "restart or rollback",
  "we restarted api an hour ago",
  "why did you restart api",
  "revert the commit",
  "restart not working",
  "scale the nodes to 5",
  "scale of the problem is unclear",
])("takes %j for none", (text) => expect(requestsIn(text)[0]).toBeUndefined());

it.each([
  ["the prod one", "prod/api"],
  ["production please", "prod/api"],
  ["second", "staging/api"],
  ["not prod", "staging/api"],
  ["no, staging", "staging/api"],
  ["prod is fine", undefined],
  ["api", undefined],
  ["yes", undefined],
  ["is prod down?", undefined],
])("reads %j as the choice %s", (text, label) => {
  const choices = ["prod/api", "staging/api"].map((one) => ({ label: one, says: one }));
  expect(chosenIn(text, choices)?.label).toBe(label);
});

it.each([
  ["any logs for req-1b7b in the last 10 minutes?", "req-1b7b", 10],
  ['lines with "pool exhausted" today', "pool exhausted", 1440],
  ["grep api's logs for timeout", "timeout", undefined],
  ["logs of api-6d4b9-x2k8p", undefined, undefined],
])("finds in %j the text %j and the minutes %s", (text, searched, minutes) => {
  expect([searchedIn(text, ["api"]), spanIn(text) && spanIn(text).ms / 60_000]).toEqual([searched, minutes]);
});

it("takes a yes for a single choice, and no mere acknowledgement", () => {
  const choices = [{ label: "restart api", says: "restart api" }];
  const picking = ["yes", "ok do it", "that one", "ok", "no", "yes thanks"].filter((text) =>
    chosenIn(text, choices),
  );
  expect(picking).toEqual(["yes", "ok do it", "that one"]);
});
