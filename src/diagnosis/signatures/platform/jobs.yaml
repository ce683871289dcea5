# Most messages were checked against those of Kubernetes 1.34 and Argo Workflows.
- id: argo-workflows-no-artifact-store
  class: config
  pattern: You need to configure artifact storage|artifact location not configured
  cause: The workflow passes artifacts, but Argo Workflows has no artifact repository to keep them in.
  fix: Set artifactRepository in workflow-controller-configmap, or create an artifact-repositories ConfigMap in the workflow's namespace.
  matches:
    - You need to configure artifact storage. More information on how to do this can be found in the docs
  ignores:
    - Saving output artifacts

- id: argo-workflows-entrypoint-lookup
  class: config
  pattern: failed to look-up entrypoint/cmd for image
  also: you must either explicitly specify the command
  cause: The template has no command, and Argo Workflows cannot read the image's entrypoint from its registry.
  fix: Set command in the template, or correct the image name and give the workflow imagePullSecrets that the controller may read.
  matches:
    - failed to look-up entrypoint/cmd for image "registry.example.com/job:1", you must either explicitly specify the command, or list the image's command in the index
  ignores:
    - using the image's entrypoint

- id: argo-workflows-too-large
  class: limit
  pattern: workflow is longer than maximum allowed size
  cause: The Workflow's status has grown past the 1 MiB that Argo Workflows can store in one object, even when compressed.
  fix: Set persistence.nodeStatusOffLoad to true with a SQL database, or split the workflow and pass large values as artifacts.
  matches:
    - workflow is longer than maximum allowed size. compressed size 1100000 > maxSize 1048576
  ignores:
    - Workflow update successful

- id: job-deadline-exceeded
  class: limit
  pattern: Job was active longer than specified deadline|Pod was active on the node longer than the specified deadline
  vague: true
  cause: It ran longer than activeDeadlineSeconds, so Kubernetes stopped it. For a Job, time spent waiting for a node or an image counts too.
  fix: Check whether its pod was stuck or only slow. Raise activeDeadlineSeconds if the work needs more time.
  matches:
    - "DeadlineExceeded: Job was active longer than specified deadline"
  ignores:
    - "rpc error: code = DeadlineExceeded desc = context deadline exceeded"

- id: job-backoff-limit
  class: code
  pattern: BackoffLimitExceeded|Job has reached the specified backoff limit
  unless: hooks failed|failed (?:pre|post)-
  vague: true
  cause: The Job's pods failed more often than backoffLimit allows, so it gave up.
  fix: Read the log of its last failed pod, fix the reason, and create the Job again. If the pods are gone, set restartPolicy to Never so that they are kept next time.
  matches:
    - "BackoffLimitExceeded: Job has reached the specified backoff limit"
  ignores:
    - Back-off restarting failed container

- id: job-failure-policy
  class: code
  pattern: failed with exit code (?<code>\d{1,3}) matching FailJob rule
  vague: true
  cause: A container exited with code {code}, and the Job's podFailurePolicy says not to try again after that code.
  fix: Read the failed pod's log, fix the reason, and create the Job again.
  matches:
    - "PodFailurePolicy: Container main for pod shop/report-1 failed with exit code 42 matching FailJob rule at index 0"
  ignores:
    - process failed with exit code 42

- id: cronjob-too-many-missed-starts
  class: config
  pattern: too many missed start times
  cause: The CronJob missed more than 100 starts. It was suspended, an old run blocked it, or the controller was down or had a wrong clock.
  fix: Set spec.startingDeadlineSeconds, for example to 300, so that old misses are not counted. Check for a run that is still active.
  matches:
    - too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew
  ignores:
    - next start time is 10:00

- id: cronjob-missed-start
  class: config
  pattern: Missed scheduled time to start a job
  vague: true
  cause: The CronJob skipped a run, because it could not start within startingDeadlineSeconds.
  fix: Check whether the previous run was still active. Raise startingDeadlineSeconds if a late start is better than none.
  matches:
    - "MissSchedule: Missed scheduled time to start a job: Mon, 05 Jan 2026 10:00:00 +0000"
  ignores:
    - Created job report-1

- id: cronjob-previous-run-active
  class: wedged
  pattern: Not starting job because prior execution is running and concurrency policy is Forbid
  vague: true
  cause: The CronJob did not start a run, because the previous one has not finished.
  fix: Check whether the old Job is stuck, and delete it if so. Set activeDeadlineSeconds in the job template, so that a stuck run ends by itself.
  matches:
    - "JobAlreadyActive: Not starting job because prior execution is running and concurrency policy is Forbid"
  ignores:
    - "Saw completed job: report-1"

- id: cronjob-bad-schedule
  class: config
  pattern: "unparse?able schedule|UnknownTimeZone: |invalid timeZone: "
  cause: The CronJob's schedule or time zone is not valid, so it never runs.
  fix: Write spec.schedule with five fields, and use a name such as Europe/Berlin in spec.timeZone.
  matches:
    - 'UnparseableSchedule: unparseable schedule: "0 0 * * * *" : expected exactly 5 fields, found 6'
  ignores:
    - 'schedule: "0 0 * * *"'

- id: cronjob-job-record-gone
  class: harmless
  pattern: Active job went missing
  cause: A Job was deleted before the CronJob saw it finish, often by a clean-up rule or by hand. The CronJob only corrected its own list.
  fix: Nothing needs to be done. Raise ttlSecondsAfterFinished if it is very short.
  matches:
    - "MissingJob: Active job went missing: report-1"
  ignores:
    - Job has reached the specified backoff limit
