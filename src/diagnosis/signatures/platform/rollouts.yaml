# Some messages were checked against those of argoproj/argo-rollouts and Kubernetes 1.34.
- id: argo-rollouts-analysis-failed
  class: code
  pattern: Metric \\?"(?<metric>[^"\\]{1,300})\\?" assessed Failed due to failed
  cause: Argo Rollouts measured {metric} on the new version, and it failed too often. During an update, this sends traffic back to the stable version.
  fix: Read the values with `kubectl describe analysisrun`, and check the new pods' logs. Release a fix, or correct successCondition and run `kubectl argo rollouts retry rollout NAME`.
  matches:
    - 'RolloutAborted: Rollout aborted update to revision 4: Metric "success-rate" assessed Failed due to failed (3) > failureLimit (2)'
  ignores:
    - Metric "success-rate" assessed Successful

- id: argo-rollouts-analysis-error
  class: config
  pattern: Metric \\?"(?<metric>[^"\\]{1,300})\\?" assessed Error due to consecutiveErrors
  cause: Argo Rollouts could not measure {metric}, so the analysis failed without judging the new version. Its metrics provider did not answer, or the query is wrong or returned nothing.
  fix: Check the address and query in the AnalysisTemplate, and make the condition handle an empty result. Then run `kubectl argo rollouts retry rollout NAME`.
  matches:
    - 'Metric "success-rate" assessed Error due to consecutiveErrors (5) > consecutiveErrorLimit (4): "Error Message: reflect: slice index out of range"'
  ignores:
    - Metric "success-rate" assessed Successful

- id: argo-rollouts-inconclusive
  class: config
  pattern: InconclusiveAnalysisRun|Metric \\?"[^"\\]{1,300}\\?" assessed Inconclusive
  cause: The analysis neither passed nor failed, so Argo Rollouts has paused and waits for a person.
  fix: Read the values with `kubectl describe analysisrun`. Then run `kubectl argo rollouts promote` or `kubectl argo rollouts abort`.
  matches:
    - Metric "latency" assessed Inconclusive due to inconclusive (1) > inconclusiveLimit (0)
  ignores:
    - Metric "latency" assessed Successful

- id: argo-rollouts-invalid-spec
  class: config
  pattern: The Rollout \\?"[^"\\]{1,300}\\?" is invalid
  cause: Argo Rollouts cannot use the Rollout's spec. Often it names a Service, route or AnalysisTemplate that does not exist.
  fix: Correct the field that the message names, or create the missing object.
  matches:
    - 'InvalidSpec: The Rollout "api" is invalid: spec.strategy.canary.canaryService: Invalid value: "api-canary": service "api-canary" not found'
  ignores:
    - The Rollout "api" is healthy

- id: argo-rollouts-aborted
  class: code
  pattern: Rollout aborted update to revision (?<revision>\d{1,9})
  vague: true
  cause: Argo Rollouts stopped the update to revision {revision} and went back to the stable version.
  fix: Find the reason with `kubectl argo rollouts get rollout NAME`. Then release a fix, or put the stable version back in the spec to clear the Degraded state.
  matches:
    - "RolloutAborted: Rollout aborted update to revision 4"
  ignores:
    - Rollout completed update to revision 4

- id: rollout-progress-deadline
  class: upstream
  pattern: ProgressDeadlineExceeded|ReplicaSet \\?"[^"\\]{1,300}\\?" has timed out progressing|canary deployment \S{1,200} not ready.{0,100}exceeded its progress deadline
  vague: true
  cause: The new pods did not become ready within progressDeadlineSeconds.
  fix: Look at the events and logs of the newest pods. Fix their problem, or go back to the previous version.
  matches:
    - 'ProgressDeadlineExceeded: ReplicaSet "api-6d9f" has timed out progressing.'
  ignores:
    - 'NewReplicaSetAvailable: ReplicaSet "api-6d9f" has successfully progressed.'

- id: flagger-no-metrics
  class: config
  pattern: Halt advancement no values found for (?:\S{1,40} )?metric:? (?<metric>[\w-]{1,100})
  cause: Flagger finds no data for {metric}, so it cannot judge the canary. The canary gets no traffic, or Prometheus does not collect its metrics.
  fix: Add a load test webhook to the Canary, and check Flagger's metricsServer address and the query.
  matches:
    - Halt advancement no values found for istio metric request-success-rate probably api.shop is not receiving traffic
  ignores:
    - Advance api.shop canary weight 10

- id: flagger-check-failed
  class: code
  pattern:
    - Halt \S{1,200} advancement (?<check>[\w -]{1,80} [\d.]{1,12}\w{0,2}%? [<>] [\d.]{1,12}\w{0,2}%?)
    - Halt \S{1,200} advancement (?:pre-rollout|external) check \S{1,100} failed
  cause: "Flagger is holding the canary, because the new version failed a check: {check|a test webhook}. It rolls back if this happens too often."
  fix: Read the canary pods' logs, and release a fix. If the check is wrong, correct it in spec.analysis of the Canary.
  matches:
    - Halt api.shop advancement success rate 61.39% < 99%
    - Halt api.shop advancement pre-rollout check smoke-test failed command exited with 1
  ignores:
    - Halt api.shop advancement waiting for approval gate

- id: flagger-rolled-back
  class: code
  pattern: Rolling back \S{1,200} failed checks threshold reached|Canary failed! Scaling down|Canary analysis failed, Deployment scaled to zero
  vague: true
  cause: Flagger rolled the canary back, and the previous version still serves the traffic.
  fix: Read the Halt events with `kubectl describe canary`. After the fix, change the pod template to start a new analysis.
  matches:
    - Rolling back api.shop failed checks threshold reached 5
  ignores:
    - Promotion completed! Scaling down api.shop
