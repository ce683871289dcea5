apiVersion: apps/v1
kind: Deployment
metadata:
  name: kpi-board
  namespace: datalab
  uid: 82479dd6-c29e-4e26-91aa-de4a2e953556
  creationTimestamp: "2025-12-15T10:56:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: kpi-board } }
  template:
    metadata: { labels: { app: kpi-board } }
    spec:
      containers:
        - name: main
          image: hub.example.org/oss/dashboards:11.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          imagePullPolicy: Always
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 0
  availableReplicas: 0
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "False"
      lastTransitionTime: "2026-04-14T10:37:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-05T10:56:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "kpi-board-795596jz2n" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: kpi-board-795596jz2n
  namespace: datalab
  uid: bde2dd0d-74b2-4dd4-ae99-9dd79bda38d7
  creationTimestamp: "2026-04-05T10:56:00Z"
  labels: { app: kpi-board, pod-template-hash: 795596jz2n }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: kpi-board
      uid: 82479dd6-c29e-4e26-91aa-de4a2e953556
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: kpi-board, pod-template-hash: 795596jz2n } }
  template:
    metadata: { labels: { app: kpi-board, pod-template-hash: 795596jz2n } }
    spec:
      containers:
        - name: main
          image: hub.example.org/oss/dashboards:11.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          imagePullPolicy: Always
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: kpi-board-795596jz2n-7cx9s
  namespace: datalab
  uid: dfc8f30b-65f5-4fc2-a2e3-f7ea09c9c879
  creationTimestamp: "2026-04-14T10:37:00Z"
  labels: { app: kpi-board, pod-template-hash: 795596jz2n }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: kpi-board-795596jz2n
      uid: bde2dd0d-74b2-4dd4-ae99-9dd79bda38d7
      controller: true
spec:
  containers:
    - name: main
      image: hub.example.org/oss/dashboards:11.2.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      imagePullPolicy: Always
  nodeName: node-a1
status:
  phase: Pending
  startTime: "2026-04-14T10:37:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-14T10:37:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: hub.example.org/oss/dashboards:11.2.0
      ready: false
      restartCount: 0
      state:
        {
          waiting:
            {
              reason: ImagePullBackOff,
              message: 'Back-off pulling image "hub.example.org/oss/dashboards:11.2.0"',
            },
        }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: kpi-board-795596jz2n-7cx9s.6e807aa751f47b2c
  namespace: datalab
  uid: 3c27e047-98c5-480d-81c9-7b54d8a58e3b
  creationTimestamp: "2026-04-14T10:37:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: datalab
  name: kpi-board-795596jz2n-7cx9s
  uid: dfc8f30b-65f5-4fc2-a2e3-f7ea09c9c879
  fieldPath: spec.containers{main}
type: Warning
reason: Failed
message: 'Failed to pull image "hub.example.org/oss/dashboards:11.2.0": failed to pull and unpack image "hub.example.org/oss/dashboards:11.2.0": failed to copy: httpReadSeeker: failed open: unexpected status code https://hub.example.org/v2/oss/dashboards/manifests/11.2.0: 429 Too Many Requests - Server message: toomanyrequests: You have reached your unauthenticated pull rate limit.'
source: { component: kubelet }
count: 6
firstTimestamp: "2026-04-14T10:37:12Z"
lastTimestamp: "2026-04-14T10:54:00Z"
---
apiVersion: v1
kind: Event
metadata:
  name: kpi-board-795596jz2n-7cx9s.db40c40da75e2f8a
  namespace: datalab
  uid: e7952617-d00e-4d3d-a670-5b551b74b1ab
  creationTimestamp: "2026-04-14T10:37:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: datalab
  name: kpi-board-795596jz2n-7cx9s
  uid: dfc8f30b-65f5-4fc2-a2e3-f7ea09c9c879
  fieldPath: spec.containers{main}
type: Normal
reason: BackOff
message: Back-off pulling image "hub.example.org/oss/dashboards:11.2.0"
source: { component: kubelet }
count: 70
firstTimestamp: "2026-04-14T10:37:12Z"
lastTimestamp: "2026-04-14T10:55:30Z"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: dwh-export
  namespace: datalab
  uid: cc39b7dc-e8a0-4018-b027-a442b707df35
  creationTimestamp: "2026-02-13T10:56:00Z"
spec:
  schedule: 8 10 * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: 1800
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/datalab/dwh-export:3.0.1
              resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { lastScheduleTime: "2026-04-14T10:08:00Z", lastSuccessfulTime: "2026-04-13T10:37:30Z" }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: dwh-export-29601248
  namespace: datalab
  uid: ccff1413-7333-4c93-a90e-3a10f5f0f6e3
  creationTimestamp: "2026-04-13T10:08:00Z"
  ownerReferences:
    - apiVersion: batch/v1
      kind: CronJob
      name: dwh-export
      uid: cc39b7dc-e8a0-4018-b027-a442b707df35
      controller: true
spec:
  backoffLimit: 0
  activeDeadlineSeconds: 1800
  template:
    metadata: { labels: { batch.kubernetes.io/job-name: dwh-export-29601248, job-name: dwh-export-29601248 } }
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/datalab/dwh-export:3.0.1
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  startTime: "2026-04-13T10:08:00Z"
  completionTime: "2026-04-13T10:37:30Z"
  succeeded: 1
  conditions: [{ type: Complete, status: "True", lastTransitionTime: "2026-04-13T10:37:30Z" }]
---
apiVersion: v1
kind: Pod
metadata:
  name: dwh-export-29601248-pcxrv
  namespace: datalab
  uid: a7e22b1e-ae22-441a-9eb7-c7db539ead05
  creationTimestamp: "2026-04-13T10:08:00Z"
  labels: { batch.kubernetes.io/job-name: dwh-export-29601248, job-name: dwh-export-29601248 }
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: dwh-export-29601248
      uid: ccff1413-7333-4c93-a90e-3a10f5f0f6e3
      controller: true
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: registry.example.com/datalab/dwh-export:3.0.1
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Succeeded
  startTime: "2026-04-13T10:08:00Z"
  conditions:
    - { type: Ready, status: "False", lastTransitionTime: "2026-04-13T10:37:30Z", reason: PodCompleted }
  containerStatuses:
    - name: main
      image: registry.example.com/datalab/dwh-export:3.0.1
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 0,
            reason: Completed,
            startedAt: "2026-04-13T10:08:12Z",
            finishedAt: "2026-04-13T10:37:30Z",
          }
  podIP: 10.244.1.24
---
apiVersion: batch/v1
kind: Job
metadata:
  name: dwh-export-29602688
  namespace: datalab
  uid: e67994bc-6035-4a35-8f16-4d8c02c2857b
  creationTimestamp: "2026-04-14T10:08:00Z"
  ownerReferences:
    - apiVersion: batch/v1
      kind: CronJob
      name: dwh-export
      uid: cc39b7dc-e8a0-4018-b027-a442b707df35
      controller: true
spec:
  backoffLimit: 0
  activeDeadlineSeconds: 1800
  template:
    metadata: { labels: { batch.kubernetes.io/job-name: dwh-export-29602688, job-name: dwh-export-29602688 } }
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/datalab/dwh-export:3.0.1
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  startTime: "2026-04-14T10:08:00Z"
  failed: 1
  conditions:
    - type: FailureTarget
      status: "True"
      lastTransitionTime: "2026-04-14T10:38:00Z"
      reason: DeadlineExceeded
      message: Job was active longer than specified deadline
    - type: Failed
      status: "True"
      lastTransitionTime: "2026-04-14T10:38:00Z"
      reason: DeadlineExceeded
      message: Job was active longer than specified deadline
---
apiVersion: v1
kind: Event
metadata:
  name: dwh-export-29602688.3e22c8374bd02dcb
  namespace: datalab
  uid: ba73a6e0-35d6-4c73-a7ac-00bb7b086f82
  creationTimestamp: "2026-04-14T10:38:00Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  namespace: datalab
  name: dwh-export-29602688
  uid: e67994bc-6035-4a35-8f16-4d8c02c2857b
type: Warning
reason: DeadlineExceeded
message: Job was active longer than specified deadline
source: { component: job-controller }
count: 1
firstTimestamp: "2026-04-14T10:38:00Z"
lastTimestamp: "2026-04-14T10:38:00Z"
