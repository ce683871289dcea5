apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumb-render
  namespace: mediahub
  uid: 8c7738a8-f5e9-48bb-9b8e-ca0846a0e04e
  creationTimestamp: "2025-12-13T17:42:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: thumb-render } }
  template:
    metadata: { labels: { app: thumb-render } }
    spec:
      imagePullSecrets: [{ name: registry-login }]
      containers:
        - name: main
          image: registry.example.com/mediahub/thumb-render:6.3.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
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
      lastTransitionTime: "2026-04-12T17:16:00Z"
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-03T17:42:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "thumb-render-s7zp9gc9dt" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: thumb-render-s7zp9gc9dt
  namespace: mediahub
  uid: 4d3ba145-87c8-4896-ac07-9e1d3f6e429a
  creationTimestamp: "2026-04-03T17:42:00Z"
  labels: { app: thumb-render, pod-template-hash: s7zp9gc9dt }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: thumb-render
      uid: 8c7738a8-f5e9-48bb-9b8e-ca0846a0e04e
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: thumb-render, pod-template-hash: s7zp9gc9dt } }
  template:
    metadata: { labels: { app: thumb-render, pod-template-hash: s7zp9gc9dt } }
    spec:
      imagePullSecrets: [{ name: registry-login }]
      containers:
        - name: main
          image: registry.example.com/mediahub/thumb-render:6.3.1
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Pod
metadata:
  name: thumb-render-s7zp9gc9dt-469rm
  namespace: mediahub
  uid: 2d3aba7b-2712-4682-9d18-2e8d990ae255
  creationTimestamp: "2026-04-12T17:16:00Z"
  labels: { app: thumb-render, pod-template-hash: s7zp9gc9dt }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: thumb-render-s7zp9gc9dt
      uid: 4d3ba145-87c8-4896-ac07-9e1d3f6e429a
      controller: true
spec:
  imagePullSecrets: [{ name: registry-login }]
  containers:
    - name: main
      image: registry.example.com/mediahub/thumb-render:6.3.1
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-d1
status:
  phase: Pending
  startTime: "2026-04-12T17:16:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-12T17:16:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/mediahub/thumb-render:6.3.1
      ready: false
      restartCount: 0
      state:
        waiting:
          {
            reason: ImagePullBackOff,
            message: 'Back-off pulling image "registry.example.com/mediahub/thumb-render:6.3.1"',
          }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Event
metadata:
  name: thumb-render-s7zp9gc9dt-469rm.68264c4ecebbf3d2
  namespace: mediahub
  uid: 15d87453-2bf2-4867-97a5-6cf283ca4d95
  creationTimestamp: "2026-04-12T17:16:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: mediahub
  name: thumb-render-s7zp9gc9dt-469rm
  uid: 2d3aba7b-2712-4682-9d18-2e8d990ae255
  fieldPath: spec.containers{main}
type: Warning
reason: Failed
message: 'Failed to pull image "registry.example.com/mediahub/thumb-render:6.3.1": failed to pull and unpack image "registry.example.com/mediahub/thumb-render:6.3.1": failed to resolve reference "registry.example.com/mediahub/thumb-render:6.3.1": failed to authorize: failed to fetch oauth token: unexpected status from GET request to https://registry.example.com/token?scope=repository%3Amediahub%2Fthumb-render%3Apull: 401 Unauthorized'
source: { component: kubelet }
count: 6
firstTimestamp: "2026-04-12T17:16:12Z"
lastTimestamp: "2026-04-12T17:40:00Z"
---
apiVersion: v1
kind: Event
metadata:
  name: thumb-render-s7zp9gc9dt-469rm.01b5888a93eadc12
  namespace: mediahub
  uid: cebf267a-bb32-46e3-b143-9d4fbb0ad228
  creationTimestamp: "2026-04-12T17:16:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: mediahub
  name: thumb-render-s7zp9gc9dt-469rm
  uid: 2d3aba7b-2712-4682-9d18-2e8d990ae255
  fieldPath: spec.containers{main}
type: Normal
reason: BackOff
message: Back-off pulling image "registry.example.com/mediahub/thumb-render:6.3.1"
source: { component: kubelet }
count: 70
firstTimestamp: "2026-04-12T17:16:12Z"
lastTimestamp: "2026-04-12T17:41:30Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: thumb-render-5qhdjz7tpf
  namespace: mediahub
  uid: 9e149112-237d-4a6a-99d9-22747b25c3c6
  creationTimestamp: "2026-03-31T17:42:00Z"
  labels: { app: thumb-render, pod-template-hash: 5qhdjz7tpf }
  annotations: { deployment.kubernetes.io/revision: "3" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: thumb-render
      uid: 8c7738a8-f5e9-48bb-9b8e-ca0846a0e04e
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: thumb-render, pod-template-hash: 5qhdjz7tpf } }
  template:
    metadata: { labels: { app: thumb-render, pod-template-hash: 5qhdjz7tpf } }
    spec:
      imagePullSecrets: [{ name: registry-login }]
      containers:
        - name: main
          image: registry.example.com/mediahub/thumb-render:6.3.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gallery-ui
  namespace: mediahub
  uid: 8f4b1701-bb5c-44a8-aba3-fb0edbcb767f
  creationTimestamp: "2025-12-13T17:42:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: gallery-ui } }
  template:
    metadata: { labels: { app: gallery-ui } }
    spec:
      containers:
        - name: main
          image: public.example.org/mediahub/gallery-ui:12.0.4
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
      lastTransitionTime: "2026-03-31T17:42:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-12T17:13:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "gallery-ui-6cmkwtlsn7" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: gallery-ui-6cmkwtlsn7
  namespace: mediahub
  uid: fd7a2459-a44f-479f-856d-2ccb9fed5dbf
  creationTimestamp: "2026-04-12T17:13:00Z"
  labels: { app: gallery-ui, pod-template-hash: 6cmkwtlsn7 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: gallery-ui
      uid: 8f4b1701-bb5c-44a8-aba3-fb0edbcb767f
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: gallery-ui, pod-template-hash: 6cmkwtlsn7 } }
  template:
    metadata: { labels: { app: gallery-ui, pod-template-hash: 6cmkwtlsn7 } }
    spec:
      containers:
        - name: main
          image: public.example.org/mediahub/gallery-ui:12.0.4
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Event
metadata:
  name: gallery-ui.b12f9ce1b9229a09
  namespace: mediahub
  uid: 21bc1580-4818-4a42-b08b-deda6290eed5
  creationTimestamp: "2026-04-12T17:13:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: mediahub
  name: gallery-ui
  uid: 8f4b1701-bb5c-44a8-aba3-fb0edbcb767f
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set gallery-ui-6cmkwtlsn7 from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-04-12T17:13:00Z"
lastTimestamp: "2026-04-12T17:13:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: gallery-ui-6cmkwtlsn7-nvkxs
  namespace: mediahub
  uid: 9008f7ae-fd69-4d66-91df-5f02b4ac6205
  creationTimestamp: "2026-04-12T17:13:00Z"
  labels: { app: gallery-ui, pod-template-hash: 6cmkwtlsn7 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: gallery-ui-6cmkwtlsn7
      uid: fd7a2459-a44f-479f-856d-2ccb9fed5dbf
      controller: true
spec:
  containers:
    - name: main
      image: public.example.org/mediahub/gallery-ui:12.0.4
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-12T17:13:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-12T17:13:12Z" }]
  containerStatuses:
    - name: main
      image: public.example.org/mediahub/gallery-ui:12.0.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-12T17:13:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: gallery-ui-sp8bjzp8fv
  namespace: mediahub
  uid: 4ccd151e-344c-49c0-a32d-0d33db71ca24
  creationTimestamp: "2026-03-31T17:42:00Z"
  labels: { app: gallery-ui, pod-template-hash: sp8bjzp8fv }
  annotations: { deployment.kubernetes.io/revision: "3" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: gallery-ui
      uid: 8f4b1701-bb5c-44a8-aba3-fb0edbcb767f
      controller: true
spec:
  replicas: 0
  selector: { matchLabels: { app: gallery-ui, pod-template-hash: sp8bjzp8fv } }
  template:
    metadata: { labels: { app: gallery-ui, pod-template-hash: sp8bjzp8fv } }
    spec:
      containers:
        - name: main
          image: public.example.org/mediahub/gallery-ui:12.0.3
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
status: { replicas: 0, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  uid: c2227478-15d0-47dd-9a7d-0d45338461f3
  creationTimestamp: "2026-01-12T17:42:00Z"
  labels:
    { kubernetes.io/hostname: node-a1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-01-12T17:42:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-d1
  uid: 973087a9-a71e-4ab7-951b-91da84291736
  creationTimestamp: "2026-04-12T17:12:00Z"
  labels:
    { kubernetes.io/hostname: node-d1, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-04-12T17:12:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
