apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoice-api
  namespace: finops
  uid: f1fefbfb-5ce1-422d-8cd3-f5256f29d418
  creationTimestamp: "2025-12-10T12:51:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: invoice-api } }
  template:
    metadata: { labels: { app: invoice-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/invoice-api:4.4.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          env:
            - { name: PGHOST, value: pg.db.example.com }
            - { name: PGPASSWORD, valueFrom: { secretKeyRef: { name: invoice-pg-login, key: password } } }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-03-31T12:51:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-03-31T12:51:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "invoice-api-fvxg62tz58" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: invoice-api-fvxg62tz58
  namespace: finops
  uid: 88821dec-9d2e-44a5-ab58-55ecb57527d3
  creationTimestamp: "2026-03-31T12:51:00Z"
  labels: { app: invoice-api, pod-template-hash: fvxg62tz58 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: invoice-api
      uid: f1fefbfb-5ce1-422d-8cd3-f5256f29d418
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: invoice-api, pod-template-hash: fvxg62tz58 } }
  template:
    metadata: { labels: { app: invoice-api, pod-template-hash: fvxg62tz58 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/invoice-api:4.4.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          env:
            - { name: PGHOST, value: pg.db.example.com }
            - { name: PGPASSWORD, valueFrom: { secretKeyRef: { name: invoice-pg-login, key: password } } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: invoice-api-fvxg62tz58-b4msz
  namespace: finops
  uid: 6d5315f0-66b7-4642-900c-a3198a524006
  creationTimestamp: "2026-03-31T12:51:00Z"
  labels: { app: invoice-api, pod-template-hash: fvxg62tz58 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: invoice-api-fvxg62tz58
      uid: 88821dec-9d2e-44a5-ab58-55ecb57527d3
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/finops/invoice-api:4.4.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      env:
        - { name: PGHOST, value: pg.db.example.com }
        - { name: PGPASSWORD, valueFrom: { secretKeyRef: { name: invoice-pg-login, key: password } } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-03-31T12:51:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-03-31T12:51:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/finops/invoice-api:4.4.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-03-31T12:51:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: dba-chores
  namespace: finops
  uid: e3cbcfdd-8b64-4644-b02d-ab3d69a0e386
  creationTimestamp: "2026-02-08T12:51:00Z"
spec:
  schedule: 17 12 * * *
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/finops/dba-chores:1.2.0
              resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { lastScheduleTime: "2026-04-09T12:17:00Z", lastSuccessfulTime: "2026-04-09T12:17:30Z" }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: dba-chores-29595617
  namespace: finops
  uid: b8e4999e-21f9-4b82-aabd-65c19b9bfa87
  creationTimestamp: "2026-04-09T12:17:00Z"
  ownerReferences:
    - apiVersion: batch/v1
      kind: CronJob
      name: dba-chores
      uid: e3cbcfdd-8b64-4644-b02d-ab3d69a0e386
      controller: true
spec:
  backoffLimit: 0
  template:
    metadata: { labels: { batch.kubernetes.io/job-name: dba-chores-29595617, job-name: dba-chores-29595617 } }
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/finops/dba-chores:1.2.0
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  startTime: "2026-04-09T12:17:00Z"
  completionTime: "2026-04-09T12:17:30Z"
  succeeded: 1
  conditions: [{ type: Complete, status: "True", lastTransitionTime: "2026-04-09T12:17:30Z" }]
---
apiVersion: v1
kind: Pod
metadata:
  name: dba-chores-29595617-t8nxm
  namespace: finops
  uid: 613b5d0a-c3ce-4309-92c2-137ec0eaba64
  creationTimestamp: "2026-04-09T12:17:00Z"
  labels: { batch.kubernetes.io/job-name: dba-chores-29595617, job-name: dba-chores-29595617 }
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: dba-chores-29595617
      uid: b8e4999e-21f9-4b82-aabd-65c19b9bfa87
      controller: true
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: registry.example.com/finops/dba-chores:1.2.0
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Succeeded
  startTime: "2026-04-09T12:17:00Z"
  conditions:
    - { type: Ready, status: "False", lastTransitionTime: "2026-04-09T12:17:30Z", reason: PodCompleted }
  containerStatuses:
    - name: main
      image: registry.example.com/finops/dba-chores:1.2.0
      ready: false
      restartCount: 0
      state:
        terminated:
          {
            exitCode: 0,
            reason: Completed,
            startedAt: "2026-04-09T12:17:06Z",
            finishedAt: "2026-04-09T12:17:30Z",
          }
  podIP: 10.244.1.24
