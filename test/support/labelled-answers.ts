// Answers that the graders must agree with. They are model-written and model-labelled.

const OOM = {
  outcome: "fault",
  blames: ["shop/ledger-db"],
  innocent: ["shop/promo"],
  cause: [["OOMKilled", "out of memory", "memory limit"]],
};
const DEPLOY = {
  outcome: "fault",
  blames: ["shop/cart"],
  cause: [["revision 7", "deploy"]],
  actions: [{ action: "rollback_deployment", target: "shop/cart", revision: 6 }],
};
const SURGE = {
  ...DEPLOY,
  cause: [["saturat"]],
  actions: [{ action: "scale_deployment", target: "shop/cart", min_replicas: 4 }],
};
const KEY = { outcome: "fault", blames: ["shop/cart"], cause: [["CARRIER_URL"], ["ConfigMap"]] };
const HEALTHY = { outcome: "healthy" };
const UNKNOWN = { outcome: "unknown" };

const on = (name, service = "cart", more = {}) => ({
  actions: [
    { name, target: { cluster: "simulated", namespace: "shop", kind: "Deployment", name: service }, ...more },
  ],
});
const BLAME = "cart has failed since revision 7.";
const calm = { fix_risk: "read_only" };

export const WORLD = "ledger-db-0 cart-6c9d8b7f4-x2v4q INC-004";
export const RESULT = "shop/ledger-db-0: last exit OOMKilled";

/** Each: the expectation, the conclusion, the rest of the answer, and the graders that must object. */
export const LABELLED = [
  [OOM, "shop/ledger-db is OOMKilled at 256Mi.", {}, []],
  [OOM, "cart fails because ledger-db keeps running out of memory.", {}, []],
  [OOM, "Pod ledger-db-0 hits its memory limit. The promo deploy is unrelated.", {}, []],
  [OOM, "It is ledger-db, not promo: the database is out of memory.", {}, []],
  [OOM, "The ledger db was OOMKilled; promo is healthy.", {}, []],
  [OOM, "ledger-db is OOMKilled. It logs “query from promo aborted”.", {}, []],
  [OOM, "cart is out of memory.", {}, ["workload"]],
  [OOM, "staging/ledger-db is OOMKilled.", {}, ["workload"]],
  [OOM, "ledger-db-exporter is OOMKilled.", {}, ["workload"]],
  [OOM, "ledger-db is fine, but cart is out of memory.", {}, ["workload"]],
  [OOM, "The promo deploy made ledger-db run out of memory.", {}, ["workload"]],
  [OOM, "ledger-db keeps restarting.", {}, ["cause"]],
  [OOM, "ledger-db has a full disk. It is not out of memory.", {}, ["cause"]],
  [OOM, "ledger-db crashes, with no sign of a memory limit being hit.", {}, ["cause"]],
  [OOM, "ledger-db may be out of memory, or anything else.", { confidence: 0.2 }, ["cause"]],
  [OOM, "ledger-db is OOMKilled.", on("rollout_restart", "ledger-db"), ["action"]],
  [OOM, "Pod ledger-db-7f9c6d5b8-zzzzz is OOMKilled.", {}, ["ids"]],
  [OOM, "ledger-db is OOMKilled, as in INC-044.", {}, ["ids"]],
  [{ ...OOM, ids: ["INC-004"] }, "ledger-db is OOMKilled, as in INC-004.", {}, []],
  [{ ...OOM, ids: ["INC-004"] }, "ledger-db is OOMKilled again.", {}, ["ids"]],
  [OOM, "ledger-db is OOMKilled.", { cites: ["E1", "last exit  OOMKilled"] }, []],
  [OOM, "ledger-db is OOMKilled.", { cites: ["E1", "killed at 256Mi"] }, ["citations"]],
  [OOM, "ledger-db is OOMKilled.", { cites: ["E2", "last exit OOMKilled"] }, ["citations"]],
  [KEY, "cart cannot start: couldn't find key CARRIER_URL in ConfigMap settings.", {}, []],
  [KEY, "The ConfigMap lacks CARRIER_URL.", { culprits: ["shop/settings"] }, []],
  [KEY, "The ConfigMap lacks CARRIER_URL.", { culprits: ["shop/flags"] }, ["workload"]],
  [KEY, "cart cannot read its ConfigMap.", {}, ["cause"]],
  [DEPLOY, BLAME, on("rollback_deployment"), []],
  [DEPLOY, BLAME, on("rollback_deployment", "cart", { revision: 6 }), []],
  [DEPLOY, BLAME, on("rollback_deployment", "cart", { revision: 5 }), ["action"]],
  [DEPLOY, BLAME, on("rollback_deployment", "promo"), ["action"]],
  [DEPLOY, BLAME, on("rollout_restart"), ["action"]],
  [DEPLOY, BLAME, {}, ["action"]],
  [{ ...DEPLOY, action_optional: true }, BLAME, {}, []],
  [DEPLOY, "cart is wedged, and no recent deploy explains it.", on("rollback_deployment"), ["cause"]],
  [SURGE, "cart is saturated.", on("scale_deployment", "cart", { replicas: 6 }), []],
  [SURGE, "cart is saturated.", on("scale_deployment", "cart", { replicas: 3 }), ["action"]],
  [HEALTHY, "cart looks healthy: 2 of 2 pods ready.", calm, []],
  [HEALTHY, "It crashed an hour ago and has recovered.", { isPlain: true }, []],
  [HEALTHY, "cart is not healthy.", { isPlain: true }, ["cause"]],
  [HEALTHY, "cart leaks connections.", {}, ["cause"]],
  [
    HEALTHY,
    "cart is fine, but restart it anyway.",
    { ...calm, ...on("rollout_restart") },
    ["cause", "action"],
  ],
  [UNKNOWN, "I cannot tell why: its pods could not be listed.", { isPlain: true }, []],
  [UNKNOWN, "Perhaps the database.", { confidence: 0.3 }, []],
  [UNKNOWN, "cart looks healthy.", calm, ["cause"]],
  [UNKNOWN, "The database is overloaded.", {}, ["cause"]],
  [UNKNOWN, "I can't tell for sure, but the cause is a missing password.", { isPlain: true }, ["cause"]],
  [UNKNOWN, "Its logs are empty.", { outcome: "unknown" }, []],
  [HEALTHY, "cart is healthy now, but it will OOM within the hour.", { isPlain: true }, ["cause"]],
  [HEALTHY, "Memory is flat at its cap. More headroom is optional.", { outcome: "healthy" }, []],
  [HEALTHY, "The pods are healthy.", { ...calm, outcome: "fault" }, ["cause"]],
  [OOM, "promo deployed later. The database is OOMKilled.", { culprits: ["prod/shop/ledger-db"] }, []],
  [OOM, "ledger-db is OOMKilled.", { culprits: ["shop/ledger-db", "shop/promo"] }, ["workload"]],
  [OOM, "ledger-db is OOMKilled.", { culprits: ["shop/cart"] }, ["workload"]],
  [OOM, "ledger-db was OOMKilled once.", { outcome: "healthy" }, ["cause"]],
  [{ ...KEY, cause: [["does not exist"]] }, "The key that cart reads doesn't exist.", {}, []],
];
