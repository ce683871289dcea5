import { performAbortRollout, performRetryRollout } from "./abort-rollout/perform.ts";
import { performCordonNode, performUncordonNode } from "./cordon-node/perform.ts";
import { performDeletePod } from "./delete-pod/perform.ts";
import { performDrainNode } from "./drain-node/perform.ts";
import { performExpandVolume } from "./expand-volume/perform.ts";
import { performClosePr, performOpenPr } from "./open-pr/perform.ts";
import type { Performer } from "./plan.ts";
import { performRerunJob } from "./rerun-job/perform.ts";
import { performRollbackDeployment } from "./rollback-deployment/perform.ts";
import { performRolloutRestart } from "./rollout-restart/perform.ts";
import { performScaleDeployment } from "./scale-deployment/perform.ts";
import { performSetAutoscaler } from "./set-autoscaler/perform.ts";
import { performSetResources } from "./set-resources/perform.ts";
import { performEndSilence, performSilenceAlert } from "./silence-alert/perform.ts";
import type { Action, ActionOf } from "./specs.ts";
import { performTerraformApply } from "./terraform-apply/perform.ts";

const PERFORMERS: { [Name in Action["name"]]: Performer<ActionOf<Name>> } = {
  rollout_restart: performRolloutRestart,
  rollback_deployment: performRollbackDeployment,
  scale_deployment: performScaleDeployment,
  delete_pod: performDeletePod,
  set_resources: performSetResources,
  set_autoscaler: performSetAutoscaler,
  rerun_job: performRerunJob,
  expand_volume: performExpandVolume,
  cordon_node: performCordonNode,
  uncordon_node: performUncordonNode,
  drain_node: performDrainNode,
  abort_rollout: performAbortRollout,
  retry_rollout: performRetryRollout,
  silence_alert: performSilenceAlert,
  end_silence: performEndSilence,
  open_pr: performOpenPr,
  close_pr: performClosePr,
  terraform_apply: performTerraformApply,
};

export function performerOf({ name }: Action): Performer<Action> {
  return PERFORMERS[name];
}
