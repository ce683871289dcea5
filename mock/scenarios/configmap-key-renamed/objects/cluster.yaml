apiVersion: v1
kind: ConfigMap
metadata:
  name: label-svc-settings
  namespace: fulfil
  uid: 264d108c-a286-4a18-a3f0-110b6ce92562
  creationTimestamp: "2026-02-05T08:00:00Z"
  managedFields:
    - manager: kubectl-client-side-apply
      operation: Update
      apiVersion: v1
      time: "2026-04-06T04:50:00Z"
      fieldsType: FieldsV1
      fieldsV1: { "f:data": {} }
data: { CARRIER_BASE_URL: "https://carrier.example.com/v2", LABEL_FORMAT: zpl }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: label-svc
  namespace: fulfil
  uid: 908f4b03-1afa-40a7-81c0-dc85edea9dad
  creationTimestamp: "2025-12-07T08:00:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: label-svc } }
  template:
    metadata: { labels: { app: label-svc } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/label-svc:3.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          env:
            - {
                name: CARRIER_URL,
                valueFrom: { configMapKeyRef: { name: label-svc-settings, key: CARRIER_URL } },
              }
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
      lastTransitionTime: "2026-04-06T07:36:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-03-28T08:00:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "label-svc-qkfs9p447x" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: label-svc-qkfs9p447x
  namespace: fulfil
  uid: 330aaf7d-0858-473c-b5a0-c899eb348608
  creationTimestamp: "2026-03-28T08:00:00Z"
  labels: { app: label-svc, pod-template-hash: qkfs9p447x }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: label-svc
      uid: 908f4b03-1afa-40a7-81c0-dc85edea9dad
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: label-svc, pod-template-hash: qkfs9p447x } }
  template:
    metadata: { labels: { app: label-svc, pod-template-hash: qkfs9p447x } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/label-svc:3.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          env:
            - {
                name: CARRIER_URL,
                valueFrom: { configMapKeyRef: { name: label-svc-settings, key: CARRIER_URL } },
              }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: label-svc-qkfs9p447x-8m7nh
  namespace: fulfil
  uid: 5d9fd064-2aa5-48b6-8587-1dad2e22cad1
  creationTimestamp: "2026-04-06T07:36:00Z"
  labels: { app: label-svc, pod-template-hash: qkfs9p447x }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: label-svc-qkfs9p447x
      uid: 330aaf7d-0858-473c-b5a0-c899eb348608
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/fulfil/label-svc:3.2.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      env:
        - {
            name: CARRIER_URL,
            valueFrom: { configMapKeyRef: { name: label-svc-settings, key: CARRIER_URL } },
          }
  nodeName: node-a1
status:
  phase: Pending
  startTime: "2026-04-06T07:36:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-06T07:36:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/fulfil/label-svc:3.2.0
      ready: false
      restartCount: 0
      state:
        waiting:
          {
            reason: CreateContainerConfigError,
            message: couldn't find key CARRIER_URL in ConfigMap fulfil/label-svc-settings,
          }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: label-svc-qkfs9p447x-8m7nh.ee210d06cf5c4e46
  namespace: fulfil
  uid: da6b821c-41d5-4e1f-894e-5ceb2756e5b4
  creationTimestamp: "2026-04-06T07:36:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: fulfil
  name: label-svc-qkfs9p447x-8m7nh
  uid: 5d9fd064-2aa5-48b6-8587-1dad2e22cad1
  fieldPath: spec.containers{main}
type: Warning
reason: Failed
message: "Error: couldn't find key CARRIER_URL in ConfigMap fulfil/label-svc-settings"
source: { component: kubelet }
count: 104
firstTimestamp: "2026-04-06T07:36:12Z"
lastTimestamp: "2026-04-06T07:58:00Z"
---
apiVersion: v1
kind: Service
metadata:
  name: label-svc
  namespace: fulfil
  uid: 91c8220f-c07f-4cc4-9b4d-e74fe0bae487
  creationTimestamp: "2026-02-05T08:00:00Z"
spec: { selector: { app: label-svc }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: label-svc-7hnmd
  namespace: fulfil
  uid: 5ea8b936-ab63-4f11-a87c-251a57021b20
  creationTimestamp: "2026-02-05T08:00:00Z"
  labels: { kubernetes.io/service-name: label-svc }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: label-svc
      uid: 91c8220f-c07f-4cc4-9b4d-e74fe0bae487
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: false }
    targetRef: { kind: Pod, name: label-svc-qkfs9p447x-8m7nh, namespace: fulfil }
