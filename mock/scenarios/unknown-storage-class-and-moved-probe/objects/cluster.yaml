apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: scan-archive-data
  namespace: fulfil
  uid: 067c46e6-3425-42f2-b0f6-5be0f9bba817
  creationTimestamp: "2026-04-26T09:45:00Z"
spec:
  { accessModes: [ReadWriteOnce], storageClassName: fast-nvme, resources: { requests: { storage: 20Gi } } }
status: { phase: Pending }
---
apiVersion: v1
kind: Event
metadata:
  name: scan-archive-data.f9f9afa52b752576
  namespace: fulfil
  uid: a4735d69-3dba-470c-9e3f-2ac0e8b9a48a
  creationTimestamp: "2026-04-26T09:45:00Z"
involvedObject:
  apiVersion: v1
  kind: PersistentVolumeClaim
  namespace: fulfil
  name: scan-archive-data
  uid: 067c46e6-3425-42f2-b0f6-5be0f9bba817
type: Warning
reason: ProvisioningFailed
message: storageclass.storage.k8s.io "fast-nvme" not found
source: { component: persistentvolume-controller }
count: 130
firstTimestamp: "2026-04-26T09:45:00Z"
lastTimestamp: "2026-04-26T10:19:00Z"
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  { name: standard-ssd, uid: 333139a4-a41a-41e6-8840-2efbf035c0ea, creationTimestamp: "2026-02-25T10:20:00Z" }
provisioner: disk.csi.example.com
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: scan-archive
  namespace: fulfil
  uid: 4b1f98d6-189d-4436-8e62-9fabbd1870e3
  creationTimestamp: "2026-04-26T09:45:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: scan-archive
  selector: { matchLabels: { app: scan-archive } }
  template:
    metadata: { labels: { app: scan-archive } }
    spec:
      volumes: [{ name: data, persistentVolumeClaim: { claimName: scan-archive-data } }]
      containers:
        - name: main
          image: registry.example.com/fulfil/scan-archive:1.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: data, mountPath: /data }]
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 1
  currentRevision: scan-archive-b2rv6sx94l
  updateRevision: scan-archive-b2rv6sx94l
---
apiVersion: v1
kind: Pod
metadata:
  name: scan-archive-0
  namespace: fulfil
  uid: 49e700b2-13d6-4021-8b88-56f334c3770c
  creationTimestamp: "2026-04-26T09:45:00Z"
  labels: { app: scan-archive, controller-revision-hash: scan-archive-b2rv6sx94l }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: scan-archive
      uid: 4b1f98d6-189d-4436-8e62-9fabbd1870e3
      controller: true
spec:
  volumes: [{ name: data, persistentVolumeClaim: { claimName: scan-archive-data } }]
  containers:
    - name: main
      image: registry.example.com/fulfil/scan-archive:1.0.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      volumeMounts: [{ name: data, mountPath: /data }]
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      lastTransitionTime: "2026-04-26T09:45:00Z"
      reason: Unschedulable
      message: "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
---
apiVersion: v1
kind: Event
metadata:
  name: scan-archive-0.175989312aa3238b
  namespace: fulfil
  uid: 2678dcd3-9622-4214-8c49-0ba1c3f235f3
  creationTimestamp: "2026-04-26T09:45:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: fulfil
  name: scan-archive-0
  uid: 49e700b2-13d6-4021-8b88-56f334c3770c
type: Warning
reason: FailedScheduling
message: "0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
source: { component: default-scheduler }
count: 7
firstTimestamp: "2026-04-26T09:45:00Z"
lastTimestamp: "2026-04-26T10:19:00Z"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: route-plan
  namespace: fulfil
  uid: 7344833d-e3ac-4c51-97d8-1e56f404b99b
  creationTimestamp: "2025-12-27T10:20:00Z"
  annotations: { deployment.kubernetes.io/revision: "12" }
  generation: 12
spec:
  replicas: 1
  selector: { matchLabels: { app: route-plan } }
  template:
    metadata: { labels: { app: route-plan } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/route-plan:3.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /ready, port: 8080 } }
status:
  observedGeneration: 12
  replicas: 2
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  unavailableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-14T10:20:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "False"
      lastTransitionTime: "2026-04-26T10:07:00Z"
      reason: ProgressDeadlineExceeded
      message: ReplicaSet "route-plan-p4fggt66jt" has timed out progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: route-plan-p4fggt66jt
  namespace: fulfil
  uid: ad9b6926-32e4-4f75-864d-89cf8a08554c
  creationTimestamp: "2026-04-26T09:57:00Z"
  labels: { app: route-plan, pod-template-hash: p4fggt66jt }
  annotations: { deployment.kubernetes.io/revision: "12" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: route-plan
      uid: 7344833d-e3ac-4c51-97d8-1e56f404b99b
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: route-plan, pod-template-hash: p4fggt66jt } }
  template:
    metadata: { labels: { app: route-plan, pod-template-hash: p4fggt66jt } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/route-plan:3.0.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /ready, port: 8080 } }
status: { replicas: 1, readyReplicas: 0, availableReplicas: 0 }
---
apiVersion: v1
kind: Event
metadata:
  name: route-plan.ca48425c423d9eaa
  namespace: fulfil
  uid: 36ee1e8b-8d8b-48e8-b478-4af07107a2dc
  creationTimestamp: "2026-04-26T09:57:00Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  namespace: fulfil
  name: route-plan
  uid: 7344833d-e3ac-4c51-97d8-1e56f404b99b
type: Normal
reason: ScalingReplicaSet
message: Scaled up replica set route-plan-p4fggt66jt from 0 to 1
source: { component: deployment-controller }
count: 1
firstTimestamp: "2026-04-26T09:57:00Z"
lastTimestamp: "2026-04-26T09:57:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  name: route-plan-p4fggt66jt-dtm9l
  namespace: fulfil
  uid: 29d2f8ae-fdf9-460f-8ba3-87341a09f0dc
  creationTimestamp: "2026-04-26T09:57:00Z"
  labels: { app: route-plan, pod-template-hash: p4fggt66jt }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: route-plan-p4fggt66jt
      uid: ad9b6926-32e4-4f75-864d-89cf8a08554c
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/fulfil/route-plan:3.0.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { httpGet: { path: /ready, port: 8080 } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-26T09:57:00Z"
  conditions:
    - type: Ready
      status: "False"
      lastTransitionTime: "2026-04-26T09:57:00Z"
      reason: ContainersNotReady
      message: "containers with unready status: [main]"
  containerStatuses:
    - name: main
      image: registry.example.com/fulfil/route-plan:3.0.0
      ready: false
      restartCount: 0
      state: { running: { startedAt: "2026-04-26T09:57:06Z" } }
  podIP: 10.244.1.24
---
apiVersion: v1
kind: Event
metadata:
  name: route-plan-p4fggt66jt-dtm9l.5bcc2fe757f03fd6
  namespace: fulfil
  uid: 54654f62-f2c7-431a-9fc8-eebf1edcf703
  creationTimestamp: "2026-04-26T09:57:12Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: fulfil
  name: route-plan-p4fggt66jt-dtm9l
  uid: 29d2f8ae-fdf9-460f-8ba3-87341a09f0dc
  fieldPath: spec.containers{main}
type: Warning
reason: Unhealthy
message: "Readiness probe failed: HTTP probe failed with statuscode: 404"
source: { component: kubelet }
count: 130
firstTimestamp: "2026-04-26T09:57:12Z"
lastTimestamp: "2026-04-26T10:19:48Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: route-plan-6qtdcvctfd
  namespace: fulfil
  uid: fee36c24-e1c5-4ac5-badf-6275eb759f0f
  creationTimestamp: "2026-04-14T10:20:00Z"
  labels: { app: route-plan, pod-template-hash: 6qtdcvctfd }
  annotations: { deployment.kubernetes.io/revision: "11" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: route-plan
      uid: 7344833d-e3ac-4c51-97d8-1e56f404b99b
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: route-plan, pod-template-hash: 6qtdcvctfd } }
  template:
    metadata: { labels: { app: route-plan, pod-template-hash: 6qtdcvctfd } }
    spec:
      containers:
        - name: main
          image: registry.example.com/fulfil/route-plan:2.9.4
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /ready, port: 8080 } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: route-plan-6qtdcvctfd-qd8hl
  namespace: fulfil
  uid: 6e006e84-1d88-4a7a-965a-e62da96919b0
  creationTimestamp: "2026-04-14T10:20:00Z"
  labels: { app: route-plan, pod-template-hash: 6qtdcvctfd }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: route-plan-6qtdcvctfd
      uid: fee36c24-e1c5-4ac5-badf-6275eb759f0f
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/fulfil/route-plan:2.9.4
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { httpGet: { path: /ready, port: 8080 } }
  nodeName: node-b1
status:
  phase: Running
  startTime: "2026-04-14T10:20:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-14T10:20:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/fulfil/route-plan:2.9.4
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-14T10:20:06Z" } }
  podIP: 10.244.2.31
