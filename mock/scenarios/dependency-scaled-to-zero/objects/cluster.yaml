apiVersion: apps/v1
kind: Deployment
metadata:
  name: pdp-render
  namespace: storefront
  uid: 0fee827b-64e1-4f58-be88-74a76a09d044
  creationTimestamp: "2026-01-01T08:25:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: pdp-render } }
  template:
    metadata: { labels: { app: pdp-render } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/pdp-render:10.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-22T08:25:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-22T08:25:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "pdp-render-22zvqgqbgr" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: pdp-render-22zvqgqbgr
  namespace: storefront
  uid: db6c16e7-be8f-462f-8428-ea3c2d9b99de
  creationTimestamp: "2026-04-22T08:25:00Z"
  labels: { app: pdp-render, pod-template-hash: 22zvqgqbgr }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: pdp-render
      uid: 0fee827b-64e1-4f58-be88-74a76a09d044
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: pdp-render, pod-template-hash: 22zvqgqbgr } }
  template:
    metadata: { labels: { app: pdp-render, pod-template-hash: 22zvqgqbgr } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/pdp-render:10.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: pdp-render-22zvqgqbgr-c7qs7
  namespace: storefront
  uid: eb9132df-198c-4271-987c-1d6a78cfd1db
  creationTimestamp: "2026-04-22T08:25:00Z"
  labels: { app: pdp-render, pod-template-hash: 22zvqgqbgr }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: pdp-render-22zvqgqbgr
      uid: db6c16e7-be8f-462f-8428-ea3c2d9b99de
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/pdp-render:10.2.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-22T08:25:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-22T08:25:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/pdp-render:10.2.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-22T08:25:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stock-level
  namespace: storefront
  uid: 220e7503-ff77-423c-97cd-c2c9a86c6055
  creationTimestamp: "2026-01-01T08:25:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 0
  selector: { matchLabels: { app: stock-level } }
  template:
    metadata: { labels: { app: stock-level } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/stock-level:3.6.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 0
  updatedReplicas: 0
  readyReplicas: 0
  availableReplicas: 0
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-22T08:25:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-22T08:25:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "stock-level-9wknml2dvj" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: stock-level-9wknml2dvj
  namespace: storefront
  uid: 8295d5e9-4596-4af2-88e8-11ef2b61b899
  creationTimestamp: "2026-04-22T08:25:00Z"
  labels: { app: stock-level, pod-template-hash: 9wknml2dvj }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: stock-level
      uid: 220e7503-ff77-423c-97cd-c2c9a86c6055
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: stock-level, pod-template-hash: 9wknml2dvj } }
  template:
    metadata: { labels: { app: stock-level, pod-template-hash: 9wknml2dvj } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/stock-level:3.6.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Service
metadata:
  name: stock-level
  namespace: storefront
  uid: 2648bc90-42a2-49d4-b51f-067744c60f4a
  creationTimestamp: "2026-03-02T08:25:00Z"
spec: { selector: { app: stock-level }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: stock-level-dk2d2
  namespace: storefront
  uid: 93baa720-e8cc-4139-8044-e0f69a4be835
  creationTimestamp: "2026-03-02T08:25:00Z"
  labels: { kubernetes.io/service-name: stock-level }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: stock-level
      uid: 2648bc90-42a2-49d4-b51f-067744c60f4a
      controller: true
addressType: IPv4
ports: []
endpoints: []
---
apiVersion: v1
kind: Event
metadata:
  name: stock-level.14e308b61220a06d
  namespace: storefront
  uid: 4d857b67-ac27-4cb2-8181-e6f32286b9f1
  creationTimestamp: "2026-05-01T08:10:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: storefront
  name: stock-level
  uid: 220e7503-ff77-423c-97cd-c2c9a86c6055
type: Normal
reason: ScalingReplicaSet
message: Scaled down replica set stock-level-9wknml2dvj from 2 to 0
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-01T08:10:00Z"
lastTimestamp: "2026-05-01T08:10:00Z"
