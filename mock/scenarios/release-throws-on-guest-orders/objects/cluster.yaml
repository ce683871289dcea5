apiVersion: apps/v1
kind: Deployment
metadata:
  name: order-intake
  namespace: storefront
  uid: aa5d05b3-7b77-454e-83c6-e2d3a1a9935e
  creationTimestamp: "2026-01-05T14:53:00Z"
  annotations: { deployment.kubernetes.io/revision: "15", kubernetes.io/change-cause: Award loyalty points }
  generation: 15
spec:
  replicas: 2
  selector: { matchLabels: { app: order-intake } }
  template:
    metadata: { labels: { app: order-intake } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/order-intake:7.4.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 15
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-23T14:53:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-05T14:26:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "order-intake-9c455z2m26" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: order-intake-9c455z2m26
  namespace: storefront
  uid: 4813da46-1bfe-4b33-a97e-229ea90b7450
  creationTimestamp: "2026-05-05T14:26:00Z"
  labels: { app: order-intake, pod-template-hash: 9c455z2m26 }
  annotations: { deployment.kubernetes.io/revision: "15", kubernetes.io/change-cause: Award loyalty points }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: order-intake
      uid: aa5d05b3-7b77-454e-83c6-e2d3a1a9935e
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: order-intake, pod-template-hash: 9c455z2m26 } }
  template:
    metadata: { labels: { app: order-intake, pod-template-hash: 9c455z2m26 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/order-intake:7.4.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Event
metadata:
  name: order-intake.57be819c29322c7b
  namespace: storefront
  uid: 79c2505f-bca7-44a9-87c9-0a50621e9529
  creationTimestamp: "2026-05-05T14:26:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: storefront
  name: order-intake
  uid: aa5d05b3-7b77-454e-83c6-e2d3a1a9935e
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set order-intake-9c455z2m26 from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-05T14:26:00Z"
lastTimestamp: "2026-05-05T14:26:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: order-intake-9c455z2m26-4pk5f
  namespace: storefront
  uid: 027d410d-3e81-4825-aa14-9d5eda1afa55
  creationTimestamp: "2026-05-05T14:26:00Z"
  labels: { app: order-intake, pod-template-hash: 9c455z2m26 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: order-intake-9c455z2m26
      uid: 4813da46-1bfe-4b33-a97e-229ea90b7450
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/order-intake:7.4.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-05T14:26:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-05T14:26:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/order-intake:7.4.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-05T14:26:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: order-intake-9c455z2m26-brkdd
  namespace: storefront
  uid: ebe03dca-6860-4f34-ade7-2ada2f8c4545
  creationTimestamp: "2026-05-05T14:26:00Z"
  labels: { app: order-intake, pod-template-hash: 9c455z2m26 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: order-intake-9c455z2m26
      uid: 4813da46-1bfe-4b33-a97e-229ea90b7450
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/order-intake:7.4.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-05-05T14:26:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-05T14:26:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/order-intake:7.4.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-05T14:26:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: order-intake-hb4fmvxqwn
  namespace: storefront
  uid: f4c68a11-101b-44d7-804b-599afccf3f1c
  creationTimestamp: "2026-04-23T14:53:00Z"
  labels: { app: order-intake, pod-template-hash: hb4fmvxqwn }
  annotations: { deployment.kubernetes.io/revision: "14" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: order-intake
      uid: aa5d05b3-7b77-454e-83c6-e2d3a1a9935e
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: order-intake, pod-template-hash: hb4fmvxqwn } }
  template:
    metadata: { labels: { app: order-intake, pod-template-hash: hb4fmvxqwn } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/order-intake:7.3.5
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: promo-banner
  namespace: storefront
  uid: cf1e490e-1cc1-4b7e-86ef-c9400ab94c84
  creationTimestamp: "2026-01-05T14:53:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: promo-banner } }
  template:
    metadata: { labels: { app: promo-banner } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/promo-banner:1.3.1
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
      lastTransitionTime: "2026-04-23T14:53:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-05T14:42:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "promo-banner-brqdz4wbj6" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: promo-banner-brqdz4wbj6
  namespace: storefront
  uid: 4f716bb5-8773-47cc-8728-938f1faf021c
  creationTimestamp: "2026-05-05T14:42:00Z"
  labels: { app: promo-banner, pod-template-hash: brqdz4wbj6 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: promo-banner
      uid: cf1e490e-1cc1-4b7e-86ef-c9400ab94c84
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: promo-banner, pod-template-hash: brqdz4wbj6 } }
  template:
    metadata: { labels: { app: promo-banner, pod-template-hash: brqdz4wbj6 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/promo-banner:1.3.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: promo-banner.addb0b5b02ff459c
  namespace: storefront
  uid: c7e28477-30a5-4e1d-8edd-64676498711a
  creationTimestamp: "2026-05-05T14:42:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: storefront
  name: promo-banner
  uid: cf1e490e-1cc1-4b7e-86ef-c9400ab94c84
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set promo-banner-brqdz4wbj6 from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-05-05T14:42:00Z"
lastTimestamp: "2026-05-05T14:42:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: promo-banner-brqdz4wbj6-7k96n
  namespace: storefront
  uid: 8534a392-e6e5-4189-a35d-40de7a2de046
  creationTimestamp: "2026-05-05T14:42:00Z"
  labels: { app: promo-banner, pod-template-hash: brqdz4wbj6 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: promo-banner-brqdz4wbj6
      uid: 4f716bb5-8773-47cc-8728-938f1faf021c
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/promo-banner:1.3.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-05T14:42:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-05T14:42:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/promo-banner:1.3.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-05T14:42:06Z" } }
  podIP: 10.244.1.31
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: promo-banner-lg9jw67p86
  namespace: storefront
  uid: 70b45313-85b0-4f0c-9cb0-489765e5c677
  creationTimestamp: "2026-04-23T14:53:00Z"
  labels: { app: promo-banner, pod-template-hash: lg9jw67p86 }
  annotations: { deployment.kubernetes.io/revision: "3" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: promo-banner
      uid: cf1e490e-1cc1-4b7e-86ef-c9400ab94c84
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: promo-banner, pod-template-hash: lg9jw67p86 } }
  template:
    metadata: { labels: { app: promo-banner, pod-template-hash: lg9jw67p86 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/promo-banner:1.3.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
