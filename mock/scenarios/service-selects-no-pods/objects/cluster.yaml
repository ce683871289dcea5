apiVersion: apps/v1
kind: Deployment
metadata:
  name: seat-map
  namespace: tripdesk
  uid: 9e7cc31e-b352-4a30-b132-96ed67380370
  creationTimestamp: "2025-12-28T11:57:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: seat-map } }
  template:
    metadata: { labels: { app: seat-map } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/seat-map:2.3.0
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
      lastTransitionTime: "2026-04-18T11:57:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-18T11:57:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "seat-map-grcwxh99cj" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: seat-map-grcwxh99cj
  namespace: tripdesk
  uid: 184a05bd-6d86-483f-a5d0-a913e4ded2d1
  creationTimestamp: "2026-04-18T11:57:00Z"
  labels: { app: seat-map, pod-template-hash: grcwxh99cj }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: seat-map
      uid: 9e7cc31e-b352-4a30-b132-96ed67380370
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: seat-map, pod-template-hash: grcwxh99cj } }
  template:
    metadata: { labels: { app: seat-map, pod-template-hash: grcwxh99cj } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/seat-map:2.3.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: seat-map-grcwxh99cj-m6mr2
  namespace: tripdesk
  uid: f951030c-cb88-41a2-a649-82de52fe4224
  creationTimestamp: "2026-04-18T11:57:00Z"
  labels: { app: seat-map, pod-template-hash: grcwxh99cj }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: seat-map-grcwxh99cj
      uid: 184a05bd-6d86-483f-a5d0-a913e4ded2d1
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/tripdesk/seat-map:2.3.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-18T11:57:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-18T11:57:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/tripdesk/seat-map:2.3.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-18T11:57:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Service
metadata:
  name: seat-map
  namespace: tripdesk
  uid: 1a25dc93-d055-44f6-97df-db20669c844a
  creationTimestamp: "2026-02-26T11:57:00Z"
spec: { selector: { app: seat-map, track: stable }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: seat-map-dtpdp
  namespace: tripdesk
  uid: b86b62b1-150b-45ba-a47e-40cb836d1a9c
  creationTimestamp: "2026-02-26T11:57:00Z"
  labels: { kubernetes.io/service-name: seat-map }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: seat-map
      uid: 1a25dc93-d055-44f6-97df-db20669c844a
      controller: true
addressType: IPv4
ports: []
endpoints: []
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: booking-ui
  namespace: tripdesk
  uid: 7826d77c-fb95-481c-b6e6-51b9bb48e496
  creationTimestamp: "2025-12-28T11:57:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: booking-ui } }
  template:
    metadata: { labels: { app: booking-ui } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/booking-ui:8.8.1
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
      lastTransitionTime: "2026-04-18T11:57:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-18T11:57:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "booking-ui-wv7hnklxqv" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: booking-ui-wv7hnklxqv
  namespace: tripdesk
  uid: 78207b4b-c1e3-4533-9288-a994b3164f48
  creationTimestamp: "2026-04-18T11:57:00Z"
  labels: { app: booking-ui, pod-template-hash: wv7hnklxqv }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: booking-ui
      uid: 7826d77c-fb95-481c-b6e6-51b9bb48e496
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: booking-ui, pod-template-hash: wv7hnklxqv } }
  template:
    metadata: { labels: { app: booking-ui, pod-template-hash: wv7hnklxqv } }
    spec:
      containers:
        - name: main
          image: registry.example.com/tripdesk/booking-ui:8.8.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: booking-ui-wv7hnklxqv-nnfcj
  namespace: tripdesk
  uid: 5ae711a2-d2e0-441e-bd5d-a5264d268826
  creationTimestamp: "2026-04-18T11:57:00Z"
  labels: { app: booking-ui, pod-template-hash: wv7hnklxqv }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: booking-ui-wv7hnklxqv
      uid: 78207b4b-c1e3-4533-9288-a994b3164f48
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/tripdesk/booking-ui:8.8.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-18T11:57:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-18T11:57:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/tripdesk/booking-ui:8.8.1
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-18T11:57:06Z" } }
  podIP: 10.244.1.24
