apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog-api
  namespace: storefront
  uid: 61a3a7f7-5d53-4bf0-8af8-86ddbf869051
  creationTimestamp: "2026-01-12T16:12:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 2
  selector: { matchLabels: { app: catalog-api } }
  template:
    metadata: { labels: { app: catalog-api } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/catalog-api:9.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status:
  observedGeneration: 4
  replicas: 2
  updatedReplicas: 2
  readyReplicas: 2
  availableReplicas: 2
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-05-03T16:12:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-05-03T16:12:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "catalog-api-kxtkg52bwn" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: catalog-api-kxtkg52bwn
  namespace: storefront
  uid: 39e1bb65-9b11-4b21-95b9-ed23211e9736
  creationTimestamp: "2026-05-03T16:12:00Z"
  labels: { app: catalog-api, pod-template-hash: kxtkg52bwn }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: catalog-api
      uid: 61a3a7f7-5d53-4bf0-8af8-86ddbf869051
      controller: true
spec:
  replicas: 2
  selector: { matchLabels: { app: catalog-api, pod-template-hash: kxtkg52bwn } }
  template:
    metadata: { labels: { app: catalog-api, pod-template-hash: kxtkg52bwn } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/catalog-api:9.2.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 2, readyReplicas: 2, availableReplicas: 2 }
---
apiVersion: v1
kind: Pod
metadata:
  name: catalog-api-kxtkg52bwn-zvxsm
  namespace: storefront
  uid: 071fb6d2-2c43-43b5-be39-4983f84080b5
  creationTimestamp: "2026-05-03T16:12:00Z"
  labels: { app: catalog-api, pod-template-hash: kxtkg52bwn }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: catalog-api-kxtkg52bwn
      uid: 39e1bb65-9b11-4b21-95b9-ed23211e9736
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/catalog-api:9.2.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-05-03T16:12:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-03T16:12:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/catalog-api:9.2.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-03T16:12:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Pod
metadata:
  name: catalog-api-kxtkg52bwn-tv258
  namespace: storefront
  uid: d4a639b3-4cf1-40bd-89c6-08ca6ccc0b75
  creationTimestamp: "2026-05-03T16:12:00Z"
  labels: { app: catalog-api, pod-template-hash: kxtkg52bwn }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: catalog-api-kxtkg52bwn
      uid: 39e1bb65-9b11-4b21-95b9-ed23211e9736
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/catalog-api:9.2.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-05-03T16:12:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-05-03T16:12:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/catalog-api:9.2.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-05-03T16:12:06Z" } }
  podIP: 10.244.2.24
---
apiVersion: v1
kind: Service
metadata:
  name: catalog-api
  namespace: storefront
  uid: 8fb0f6aa-6ce6-4f98-aa74-0771ef83cd7f
  creationTimestamp: "2026-03-13T16:12:00Z"
spec: { selector: { app: catalog-api }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: catalog-api-8xcf9
  namespace: storefront
  uid: d35d0eb6-8752-462d-8d74-443f7d4378cc
  creationTimestamp: "2026-03-13T16:12:00Z"
  labels: { kubernetes.io/service-name: catalog-api }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: catalog-api
      uid: 8fb0f6aa-6ce6-4f98-aa74-0771ef83cd7f
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: catalog-api-kxtkg52bwn-zvxsm, namespace: storefront }
  - addresses: [10.244.2.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: catalog-api-kxtkg52bwn-tv258, namespace: storefront }
