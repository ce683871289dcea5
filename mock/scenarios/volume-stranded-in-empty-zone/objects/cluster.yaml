apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: vec-index-data
  namespace: findit
  uid: 20ef7be3-1fc5-4027-9b3d-0f9cbb6c201f
  creationTimestamp: "2026-02-24T08:43:00Z"
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: standard-ssd
  resources: { requests: { storage: 100Gi } }
  volumeName: pvc-20ef7be3-1fc5-4027-9b3d-0f9cbb6c201f
status: { phase: Bound, accessModes: [ReadWriteOnce], capacity: { storage: 100Gi } }
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-20ef7be3-1fc5-4027-9b3d-0f9cbb6c201f
  uid: 7c9b2703-f926-49f5-af69-3c4ea2195d49
  creationTimestamp: "2026-02-24T08:43:00Z"
spec:
  capacity: { storage: 100Gi }
  accessModes: [ReadWriteOnce]
  storageClassName: standard-ssd
  claimRef: { namespace: findit, name: vec-index-data }
  csi: { driver: disk.csi.example.com, volumeHandle: disk-0042 }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        [{ matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [region-1c] }] }]
status: { phase: Bound }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: vec-index
  namespace: findit
  uid: e60aa508-03c0-41fd-b306-503da724a551
  creationTimestamp: "2026-02-24T08:43:00Z"
  generation: 1
spec:
  replicas: 1
  serviceName: vec-index
  selector: { matchLabels: { app: vec-index } }
  template:
    metadata: { labels: { app: vec-index } }
    spec:
      volumes: [{ name: data, persistentVolumeClaim: { claimName: vec-index-data } }]
      containers:
        - name: main
          image: registry.example.com/findit/vec-index:1.11.0
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          volumeMounts: [{ name: data, mountPath: /data }]
status:
  observedGeneration: 1
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 1
  currentRevision: vec-index-hmnnwwbl46
  updateRevision: vec-index-hmnnwwbl46
---
apiVersion: v1
kind: Pod
metadata:
  name: vec-index-0
  namespace: findit
  uid: 62be15b9-d523-46c2-b257-905d5c9cb1ea
  creationTimestamp: "2026-04-25T08:00:00Z"
  labels: { app: vec-index, controller-revision-hash: vec-index-hmnnwwbl46 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: vec-index
      uid: e60aa508-03c0-41fd-b306-503da724a551
      controller: true
spec:
  volumes: [{ name: data, persistentVolumeClaim: { claimName: vec-index-data } }]
  containers:
    - name: main
      image: registry.example.com/findit/vec-index:1.11.0
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      volumeMounts: [{ name: data, mountPath: /data }]
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      lastTransitionTime: "2026-04-25T08:00:00Z"
      reason: Unschedulable
      message: "0/2 nodes are available: 2 node(s) didn't match PersistentVolume's node affinity. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
---
apiVersion: v1
kind: Event
metadata:
  name: vec-index-0.854ced1a0067963e
  namespace: findit
  uid: e1af6cb7-e576-4a90-ae7f-7dbb3b07d6dd
  creationTimestamp: "2026-04-25T08:00:00Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: findit
  name: vec-index-0
  uid: 62be15b9-d523-46c2-b257-905d5c9cb1ea
type: Warning
reason: FailedScheduling
message: "0/2 nodes are available: 2 node(s) didn't match PersistentVolume's node affinity. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
source: { component: default-scheduler }
count: 8
firstTimestamp: "2026-04-25T08:00:00Z"
lastTimestamp: "2026-04-25T08:42:00Z"
---
apiVersion: v1
kind: Node
metadata:
  name: node-a2
  uid: c367d576-96c1-4664-8d44-3b4339761aaa
  creationTimestamp: "2026-04-25T07:48:00Z"
  labels:
    { kubernetes.io/hostname: node-a2, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1a }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-04-25T07:48:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
---
apiVersion: v1
kind: Node
metadata:
  name: node-b2
  uid: 10e8b781-03e4-4e01-92b2-16d0059b470a
  creationTimestamp: "2026-04-25T07:53:00Z"
  labels:
    { kubernetes.io/hostname: node-b2, kubernetes.io/arch: amd64, topology.kubernetes.io/zone: region-1b }
spec: {}
status:
  allocatable: { cpu: 3920m, memory: 14876Mi, pods: "110" }
  conditions:
    - type: Ready
      status: "True"
      lastTransitionTime: "2026-04-25T07:53:00Z"
      reason: KubeletReady
      message: kubelet is posting ready status
