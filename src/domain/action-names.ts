/** The actions that a policy can name. They stand alone, so that `belay --help` loads no schema. */
export const ACTION_NAMES = [
  "rollout_restart",
  "rollback_deployment",
  "scale_deployment",
  "delete_pod",
  "open_pr",
  "terraform_apply",
  "silence_alert",
] as const;
