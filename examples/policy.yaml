autonomy: approve # observe: never write. approve: always ask. auto: rules with `approvals: 0` may run.

production: [prod, "prod-*", "eu-live/*"] # namespaces, or cluster/namespace

approvers:
  oncall: ["slack:U012ABC", "slack-group:S0614TZR7"]

channels: # a channel sees only what it is given here; without this key, BELAY_CHANNELS decides
  "slack:C0123": { namespaces: ["*"], repositories: ["*"], terraform: ["*"] }
  default: { namespaces: [staging] }

# repositories: # where pull requests may go
#   shop/deploy: { paths: [apps] }
# terraform:
#   network: { directory: /infra/network }

rules: # the first match is final; no match denies
  - { production: true, risks: [reversible], approvers: oncall, approvals: 2, expires: 15m }
  - { actions: [rollout_restart, rollback_deployment], namespaces: [staging], approvers: oncall }
  # These actions, and a rollback or scale of any kind but a Deployment, are allowed only where a rule names them.
  # - { actions: [set_resources, set_autoscaler], production: true, approvers: oncall, approvals: 2, memory: { max: 8Gi }, replicas: { min: 2, max: 20 } }
  # - { actions: [rerun_job, expand_volume, abort_rollout], namespaces: [staging], approvers: oncall, max_volume: 200Gi }
  # - { actions: [rollback_deployment, scale_deployment], kinds: [StatefulSet, Rollout], namespaces: [staging], approvers: oncall }
  # - { actions: [cordon_node, uncordon_node, drain_node], approvers: oncall, approvals: 2 }
