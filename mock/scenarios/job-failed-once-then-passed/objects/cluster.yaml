apiVersion: batch/v1
kind: CronJob
metadata:
  name: fx-import
  namespace: datalab
  uid: 78d97681-38f5-4a45-841b-81c4d6528ad6
  creationTimestamp: "2026-03-19T15:54:00Z"
spec:
  schedule: 39 * * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/datalab/fx-import:1.5.0
              resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { lastScheduleTime: "2026-05-18T15:39:00Z", lastSuccessfulTime: "2026-05-18T15:40:00Z" }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: fx-import-29651859
  namespace: datalab
  uid: faf1af04-b1e5-4505-8f02-6fe01d8e9f05
  creationTimestamp: "2026-05-18T13:39:00Z"
  ownerReferences:
    - apiVersion: batch/v1
      kind: CronJob
      name: fx-import
      uid: 78d97681-38f5-4a45-841b-81c4d6528ad6
      controller: true
spec:
  backoffLimit: 0
  template:
    metadata: { labels: { batch.kubernetes.io/job-name: fx-import-29651859, job-name: fx-import-29651859 } }
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/datalab/fx-import:1.5.0
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  startTime: "2026-05-18T13:39:00Z"
  failed: 1
  conditions:
    - type: FailureTarget
      status: "True"
      lastTransitionTime: "2026-05-18T13:40:00Z"
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
    - type: Failed
      status: "True"
      lastTransitionTime: "2026-05-18T13:40:00Z"
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
---
apiVersion: v1
kind: Pod
metadata:
  name: fx-import-29651859-57492
  namespace: datalab
  uid: f545dda9-fb8f-4729-a139-116f561cb626
  creationTimestamp: "2026-05-18T13:39:00Z"
  labels: { batch.kubernetes.io/job-name: fx-import-29651859, job-name: fx-import-29651859 }
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fx-import-29651859
      uid: faf1af04-b1e5-4505-8f02-6fe01d8e9f05
      controller: true
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: registry.example.com/datalab/fx-import:1.5.0
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Failed
  startTime: "2026-05-18T13:39:00Z"
  conditions:
    [{ type: Ready, status: "False", lastTransitionTime: "2026-05-18T13:40:00Z", reason: PodFailed }]
  containerStatuses:
    - name: main
      image: registry.example.com/datalab/fx-import:1.5.0
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 1,
            reason: Error,
            startedAt: "2026-05-18T13:39:06Z",
            finishedAt: "2026-05-18T13:40:00Z",
          }
  podIP: 10.244.1.17
---
apiVersion: batch/v1
kind: Job
metadata:
  name: fx-import-29651919
  namespace: datalab
  uid: 9c1e7fcc-9d4a-4024-8418-38d08f8fd105
  creationTimestamp: "2026-05-18T14:39:00Z"
  ownerReferences:
    - apiVersion: batch/v1
      kind: CronJob
      name: fx-import
      uid: 78d97681-38f5-4a45-841b-81c4d6528ad6
      controller: true
spec:
  backoffLimit: 0
  template:
    metadata: { labels: { batch.kubernetes.io/job-name: fx-import-29651919, job-name: fx-import-29651919 } }
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/datalab/fx-import:1.5.0
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  startTime: "2026-05-18T14:39:00Z"
  completionTime: "2026-05-18T14:40:00Z"
  succeeded: 1
  conditions: [{ type: Complete, status: "True", lastTransitionTime: "2026-05-18T14:40:00Z" }]
---
apiVersion: v1
kind: Pod
metadata:
  name: fx-import-29651919-mcbs8
  namespace: datalab
  uid: ff217b9b-bf41-47ff-957a-f3abc714bace
  creationTimestamp: "2026-05-18T14:39:00Z"
  labels: { batch.kubernetes.io/job-name: fx-import-29651919, job-name: fx-import-29651919 }
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fx-import-29651919
      uid: 9c1e7fcc-9d4a-4024-8418-38d08f8fd105
      controller: true
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: registry.example.com/datalab/fx-import:1.5.0
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Succeeded
  startTime: "2026-05-18T14:39:00Z"
  conditions:
    - { type: Ready, status: "False", lastTransitionTime: "2026-05-18T14:40:00Z", reason: PodCompleted }
  containerStatuses:
    - name: main
      image: registry.example.com/datalab/fx-import:1.5.0
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 0,
            reason: Completed,
            startedAt: "2026-05-18T14:39:06Z",
            finishedAt: "2026-05-18T14:40:00Z",
          }
  podIP: 10.244.1.24
---
apiVersion: batch/v1
kind: Job
metadata:
  name: fx-import-29651979
  namespace: datalab
  uid: 5bd71e5c-5eba-4ff6-a48c-0ecda39b06cf
  creationTimestamp: "2026-05-18T15:39:00Z"
  ownerReferences:
    - apiVersion: batch/v1
      kind: CronJob
      name: fx-import
      uid: 78d97681-38f5-4a45-841b-81c4d6528ad6
      controller: true
spec:
  backoffLimit: 0
  template:
    metadata: { labels: { batch.kubernetes.io/job-name: fx-import-29651979, job-name: fx-import-29651979 } }
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/datalab/fx-import:1.5.0
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  startTime: "2026-05-18T15:39:00Z"
  completionTime: "2026-05-18T15:40:00Z"
  succeeded: 1
  conditions: [{ type: Complete, status: "True", lastTransitionTime: "2026-05-18T15:40:00Z" }]
---
apiVersion: v1
kind: Pod
metadata:
  name: fx-import-29651979-8s47z
  namespace: datalab
  uid: adb2e0a0-554c-4f09-a33b-2235bf64e0ae
  creationTimestamp: "2026-05-18T15:39:00Z"
  labels: { batch.kubernetes.io/job-name: fx-import-29651979, job-name: fx-import-29651979 }
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fx-import-29651979
      uid: 5bd71e5c-5eba-4ff6-a48c-0ecda39b06cf
      controller: true
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: registry.example.com/datalab/fx-import:1.5.0
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Succeeded
  startTime: "2026-05-18T15:39:00Z"
  conditions:
    - { type: Ready, status: "False", lastTransitionTime: "2026-05-18T15:40:00Z", reason: PodCompleted }
  containerStatuses:
    - name: main
      image: registry.example.com/datalab/fx-import:1.5.0
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 0,
            reason: Completed,
            startedAt: "2026-05-18T15:39:06Z",
            finishedAt: "2026-05-18T15:40:00Z",
          }
  podIP: 10.244.1.31
