apiVersion: v1
kind: Node
metadata:
  name: node-1
  creationTimestamp: "2026-01-05T08:00:00Z"
  labels: { kubernetes.io/hostname: node-1 }
status:
  allocatable: { cpu: "8", memory: 16Gi, pods: "110" }
  conditions:
    [{ type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-01-05T08:01:00Z" }]
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  creationTimestamp: "2026-01-05T08:00:00Z"
  labels: { kubernetes.io/hostname: node-2 }
status:
  allocatable: { cpu: "8", memory: 16Gi, pods: "110" }
  conditions:
    [{ type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-01-05T08:01:00Z" }]
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  creationTimestamp: "2026-01-05T08:00:00Z"
  labels: { kubernetes.io/hostname: node-3 }
status:
  allocatable: { cpu: "8", memory: 16Gi, pods: "110" }
  conditions:
    [{ type: Ready, status: "True", reason: KubeletReady, lastTransitionTime: "2026-01-05T08:01:00Z" }]
