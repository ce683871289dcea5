apiVersion: apps/v1
kind: Deployment
metadata:
  name: seat-hold
  namespace: boxoffice
  uid: d817de24-411d-4902-a130-6d08e4a95289
  creationTimestamp: "2026-01-11T14:35:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: seat-hold } }
  template:
    metadata: { labels: { app: seat-hold } }
    spec:
      containers:
        - name: main
          image: registry.example.com/boxoffice/seat-hold:6.6.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-05-02T14:35:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-02T14:35:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "seat-hold-dxn4r4pl7h" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: seat-hold-dxn4r4pl7h
  namespace: boxoffice
  uid: 935853e8-f25b-4685-9db7-83087e9263bc
  creationTimestamp: "2026-05-02T14:35:00Z"
  labels: { app: seat-hold, pod-template-hash: dxn4r4pl7h }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: seat-hold
      uid: d817de24-411d-4902-a130-6d08e4a95289
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: seat-hold, pod-template-hash: dxn4r4pl7h } }
  template:
    metadata: { labels: { app: seat-hold, pod-template-hash: dxn4r4pl7h } }
    spec:
      containers:
        - name: main
          image: registry.example.com/boxoffice/seat-hold:6.6.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { tcpSocket: { port: 8080 } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: seat-hold-dxn4r4pl7h-9hvbd
  namespace: boxoffice
  uid: 884043cd-636f-4fb9-bee1-d0b017319f09
  creationTimestamp: "2026-05-02T14:35:00Z"
  labels: { app: seat-hold, pod-template-hash: dxn4r4pl7h }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: seat-hold-dxn4r4pl7h
      uid: 935853e8-f25b-4685-9db7-83087e9263bc
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/boxoffice/seat-hold:6.6.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { tcpSocket: { port: 8080 } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-02T14:35:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-02T14:35:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/boxoffice/seat-hold:6.6.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-02T14:35:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: seat-hold-dxn4r4pl7h-xt4ln
  namespace: boxoffice
  uid: feeda0ab-d4e1-48c5-a7f9-e65fe5e53bcf
  creationTimestamp: "2026-05-02T14:35:00Z"
  labels: { app: seat-hold, pod-template-hash: dxn4r4pl7h }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: seat-hold-dxn4r4pl7h
      uid: 935853e8-f25b-4685-9db7-83087e9263bc
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/boxoffice/seat-hold:6.6.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { tcpSocket: { port: 8080 } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-05-02T14:35:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-02T14:35:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/boxoffice/seat-hold:6.6.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-02T14:35:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Service
metadata:
  name: seat-hold
  namespace: boxoffice
  uid: 7e813c2b-95f6-4ca7-bcc2-b1ef9a5c7e4f
  creationTimestamp: "2026-03-12T14:35:00Z"
spec: { selector: { app: seat-hold }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: seat-hold-2kt55
  namespace: boxoffice
  uid: 313af171-aac4-46a9-a789-de675a4ccc7c
  creationTimestamp: "2026-03-12T14:35:00Z"
  labels: { kubernetes.io/service-name: seat-hold }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: seat-hold
      uid: 7e813c2b-95f6-4ca7-bcc2-b1ef9a5c7e4f
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: seat-hold-dxn4r4pl7h-9hvbd, namespace: boxoffice }
  - addresses: [10.244.2.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: seat-hold-dxn4r4pl7h-xt4ln, namespace: boxoffice }
