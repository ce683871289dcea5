apiVersion: v1
kind: ConfigMap
metadata:
  name: quote-api-settings
  namespace: storefront
  uid: 6c18dbc7-878b-4d98-b1b4-852a60cfc075
  creationTimestamp: "2026-02-06T09:37:00Z"
  managedFields:
    - manager: kubectl-client-side-apply
      operation: Update
      apiVersion: v1
      time: "2026-04-07T09:04:00Z"
      fieldsType: FieldsV1
      fieldsV1: { "f:data": {} }
data:
  client.yaml: |
    rates:
      url: http://fx-rates:8080
      # raised from 2s to 5s for the month-end peak
      timeout_ms: 5
      retries: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: quote-api
  namespace: storefront
  uid: f4d43da5-3b53-4c9e-a0fb-dc2034aa1bf5
  creationTimestamp: "2025-12-08T09:37:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: quote-api } }
  template:
    metadata: { labels: { app: quote-api } }
    spec:
      volumes: [{ name: settings, configMap: { name: quote-api-settings } }]
      containers:
        - name: main
          image: registry.example.com/storefront/quote-api:5.1.3
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: settings, mountPath: /etc/quote }]
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-03-29T09:37:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-03-29T09:37:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "quote-api-szhqbndhss" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: quote-api-szhqbndhss
  namespace: storefront
  uid: e973391c-5b4a-4363-9c6d-bc27e8519f7a
  creationTimestamp: "2026-03-29T09:37:00Z"
  labels: { app: quote-api, pod-template-hash: szhqbndhss }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: quote-api
      uid: f4d43da5-3b53-4c9e-a0fb-dc2034aa1bf5
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: quote-api, pod-template-hash: szhqbndhss } }
  template:
    metadata: { labels: { app: quote-api, pod-template-hash: szhqbndhss } }
    spec:
      volumes: [{ name: settings, configMap: { name: quote-api-settings } }]
      containers:
        - name: main
          image: registry.example.com/storefront/quote-api:5.1.3
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: settings, mountPath: /etc/quote }]
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: quote-api-szhqbndhss-grtqc
  namespace: storefront
  uid: 0452ca69-58ee-4b86-8aa0-ef6f7d0751b9
  creationTimestamp: "2026-04-07T09:06:00Z"
  labels: { app: quote-api, pod-template-hash: szhqbndhss }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: quote-api-szhqbndhss
      uid: e973391c-5b4a-4363-9c6d-bc27e8519f7a
      controller: true
spec:
  volumes: [{ name: settings, configMap: { name: quote-api-settings } }]
  containers:
    - name: main
      image: registry.example.com/storefront/quote-api:5.1.3
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      volumeMounts: [{ name: settings, mountPath: /etc/quote }]
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-07T09:06:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-07T09:06:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/quote-api:5.1.3
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-07T09:06:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fx-rates
  namespace: storefront
  uid: 72ba1cd4-ae51-4c9e-a942-bbdc013ebc1f
  creationTimestamp: "2025-12-08T09:37:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: fx-rates } }
  template:
    metadata: { labels: { app: fx-rates } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/fx-rates:1.9.0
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
      lastTransitionTime: "2026-03-29T09:37:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-03-29T09:37:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "fx-rates-5v9f89q4xb" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: fx-rates-5v9f89q4xb
  namespace: storefront
  uid: ca52c19e-a79e-417f-bcdc-3c84c56315c2
  creationTimestamp: "2026-03-29T09:37:00Z"
  labels: { app: fx-rates, pod-template-hash: 5v9f89q4xb }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: fx-rates
      uid: 72ba1cd4-ae51-4c9e-a942-bbdc013ebc1f
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: fx-rates, pod-template-hash: 5v9f89q4xb } }
  template:
    metadata: { labels: { app: fx-rates, pod-template-hash: 5v9f89q4xb } }
    spec:
      containers:
        - name: main
          image: registry.example.com/storefront/fx-rates:1.9.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: fx-rates-5v9f89q4xb-lppmw
  namespace: storefront
  uid: d3ab388c-bc68-4887-af7a-0718e0c4e4b6
  creationTimestamp: "2026-03-29T09:37:00Z"
  labels: { app: fx-rates, pod-template-hash: 5v9f89q4xb }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: fx-rates-5v9f89q4xb
      uid: ca52c19e-a79e-417f-bcdc-3c84c56315c2
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/storefront/fx-rates:1.9.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-03-29T09:37:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-03-29T09:37:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/storefront/fx-rates:1.9.0
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-03-29T09:37:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Service
metadata:
  name: fx-rates
  namespace: storefront
  uid: 37cb3e7f-35a7-4f1f-a8a9-27b00a36ef05
  creationTimestamp: "2026-02-06T09:37:00Z"
spec: { selector: { app: fx-rates }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: fx-rates-6mb6m
  namespace: storefront
  uid: 14e0c17c-e4c1-4e5c-a74f-c83116169fc5
  creationTimestamp: "2026-02-06T09:37:00Z"
  labels: { kubernetes.io/service-name: fx-rates }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: fx-rates
      uid: 37cb3e7f-35a7-4f1f-a8a9-27b00a36ef05
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.24]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: fx-rates-5v9f89q4xb-lppmw, namespace: storefront }
