apiVersion: apps/v1
kind: Deployment
metadata:
  name: fraud-score
  namespace: riskeng
  uid: 8cb845f8-48bd-4be4-928f-e032e22a9458
  creationTimestamp: "2025-12-16T12:33:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: fraud-score } }
  template:
    metadata: { labels: { app: fraud-score } }
    spec:
      containers:
        - name: main
          image: registry.example.com/riskeng/fraud-score:8.5.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
          env: [{ name: JAVA_TOOL_OPTIONS, value: -Xms512m -Xmx2g }]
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
      lastTransitionTime: "2026-04-15T11:45:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-06T12:33:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "fraud-score-w4glldqntx" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: fraud-score-w4glldqntx
  namespace: riskeng
  uid: ccb3d1e1-82a5-46d5-9ff2-8f2f1e1e5aef
  creationTimestamp: "2026-04-06T12:33:00Z"
  labels: { app: fraud-score, pod-template-hash: w4glldqntx }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: fraud-score
      uid: 8cb845f8-48bd-4be4-928f-e032e22a9458
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: fraud-score, pod-template-hash: w4glldqntx } }
  template:
    metadata: { labels: { app: fraud-score, pod-template-hash: w4glldqntx } }
    spec:
      containers:
        - name: main
          image: registry.example.com/riskeng/fraud-score:8.5.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
          env: [{ name: JAVA_TOOL_OPTIONS, value: -Xms512m -Xmx2g }]
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: fraud-score-w4glldqntx-b7ftp
  namespace: riskeng
  uid: 4c18d6a4-ef07-4ca8-9149-1eb403746a2f
  creationTimestamp: "2026-04-06T12:33:00Z"
  labels: { app: fraud-score, pod-template-hash: w4glldqntx }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: fraud-score-w4glldqntx
      uid: ccb3d1e1-82a5-46d5-9ff2-8f2f1e1e5aef
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/riskeng/fraud-score:8.5.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 1Gi }, limits: { cpu: "1", memory: 1Gi } }
      env: [{ name: JAVA_TOOL_OPTIONS, value: -Xms512m -Xmx2g }]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-06T12:33:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-15T11:45:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/riskeng/fraud-score:8.5.0
      ready: false
      restartCount: 9
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container=main pod=fraud-score-w4glldqntx-b7ftp_riskeng(4c18d6a4-ef07-4ca8-9149-1eb403746a2f)
      lastState:
        terminated:
          {
            exitCode: 137,
            reason: OOMKilled,
            startedAt: "2026-04-15T12:29:00Z",
            finishedAt: "2026-04-15T12:31:00Z",
          }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: fraud-score-w4glldqntx-b7ftp.f0700111976c2f15
  namespace: riskeng
  uid: 1acf5989-3273-423e-91ed-f0bb72452fb0
  creationTimestamp: "2026-04-15T11:45:30Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: riskeng
  name: fraud-score-w4glldqntx-b7ftp
  uid: 4c18d6a4-ef07-4ca8-9149-1eb403746a2f
  fieldPath: spec.containers{main}
type: Warning
reason: BackOff
message: Back-off restarting failed container main in pod fraud-score-w4glldqntx-b7ftp_riskeng(4c18d6a4-ef07-4ca8-9149-1eb403746a2f)
source: { component: kubelet }
count: 192
firstTimestamp: "2026-04-15T11:45:30Z"
lastTimestamp: "2026-04-15T12:32:30Z"
