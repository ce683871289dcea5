apiVersion: apps/v1
kind: Deployment
metadata:
  name: payout-svc
  namespace: finops
  uid: f876c202-9b11-4214-bf52-4b11933655d1
  creationTimestamp: "2025-12-29T13:34:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: payout-svc } }
  template:
    metadata: { labels: { app: payout-svc } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/payout-svc:3.3.3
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
      lastTransitionTime: "2026-04-19T13:34:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-19T13:34:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "payout-svc-p7cppv6rgb" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: payout-svc-p7cppv6rgb
  namespace: finops
  uid: e24bda35-86be-4d77-99f9-d2708bd935aa
  creationTimestamp: "2026-04-19T13:34:00Z"
  labels: { app: payout-svc, pod-template-hash: p7cppv6rgb }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: payout-svc
      uid: f876c202-9b11-4214-bf52-4b11933655d1
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: payout-svc, pod-template-hash: p7cppv6rgb } }
  template:
    metadata: { labels: { app: payout-svc, pod-template-hash: p7cppv6rgb } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/payout-svc:3.3.3
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: payout-svc-p7cppv6rgb-g2pkn
  namespace: finops
  uid: 2c0c0e30-25cf-499f-9ac2-f08d7585db2d
  creationTimestamp: "2026-04-19T13:34:00Z"
  labels: { app: payout-svc, pod-template-hash: p7cppv6rgb }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: payout-svc-p7cppv6rgb
      uid: e24bda35-86be-4d77-99f9-d2708bd935aa
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/finops/payout-svc:3.3.3
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-19T13:34:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-19T13:34:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/finops/payout-svc:3.3.3
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-19T13:34:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tax-calc
  namespace: finops
  uid: cd9a7f48-bc20-48ea-8d95-2c9f7b5077c3
  creationTimestamp: "2025-12-29T13:34:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: tax-calc } }
  template:
    metadata: { labels: { app: tax-calc } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/tax-calc:1.4.0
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
      lastTransitionTime: "2026-04-19T13:34:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-19T13:34:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "tax-calc-vgrjrbhz2m" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: tax-calc-vgrjrbhz2m
  namespace: finops
  uid: 77c89d71-959e-4972-9c68-29105bbbf9a5
  creationTimestamp: "2026-04-19T13:34:00Z"
  labels: { app: tax-calc, pod-template-hash: vgrjrbhz2m }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: tax-calc
      uid: cd9a7f48-bc20-48ea-8d95-2c9f7b5077c3
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: tax-calc, pod-template-hash: vgrjrbhz2m } }
  template:
    metadata: { labels: { app: tax-calc, pod-template-hash: vgrjrbhz2m } }
    spec:
      containers:
        - name: main
          image: registry.example.com/finops/tax-calc:1.4.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: tax-calc-vgrjrbhz2m-nkzpr
  namespace: finops
  uid: 7b3a8eed-7c08-40e9-9427-437fbf2d2fc1
  creationTimestamp: "2026-04-19T13:34:00Z"
  labels: { app: tax-calc, pod-template-hash: vgrjrbhz2m }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: tax-calc-vgrjrbhz2m
      uid: 77c89d71-959e-4972-9c68-29105bbbf9a5
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/finops/tax-calc:1.4.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-19T13:34:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-19T13:34:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/finops/tax-calc:1.4.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-19T13:34:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Service
metadata:
  name: tax-calc
  namespace: finops
  uid: 8030a226-5893-461d-8847-40bcd7eb16f5
  creationTimestamp: "2026-02-27T13:34:00Z"
spec: { selector: { app: tax-calc }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: tax-calc-ftm79
  namespace: finops
  uid: 6a18d6ad-ae8c-48c2-b347-ee79e9069127
  creationTimestamp: "2026-02-27T13:34:00Z"
  labels: { kubernetes.io/service-name: tax-calc }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: tax-calc
      uid: 8030a226-5893-461d-8847-40bcd7eb16f5
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: tax-calc-vgrjrbhz2m-nkzpr, namespace: finops }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: baseline-egress
  namespace: finops
  uid: d7c5e6b5-b92c-494d-b6c9-01825c7f02f3
  creationTimestamp: "2026-04-28T13:13:00Z"
spec:
  podSelector: { matchLabels: { app: payout-svc } }
  policyTypes: [Egress]
  egress:
    - { to: [{ podSelector: { matchLabels: { app: tax-calc } } }], ports: [{ protocol: TCP, port: 8080 }] }
