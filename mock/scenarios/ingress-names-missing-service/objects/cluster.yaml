apiVersion: apps/v1
kind: Deployment
metadata:
  name: faq-portal
  namespace: helpdesk
  uid: 42f0512a-76ef-4b15-9233-40e3a3294e4a
  creationTimestamp: "2025-12-30T15:11:00Z"
  annotations: { deployment.kubernetes.io/revision: "4" }
  generation: 4
spec:
  replicas: 1
  selector: { matchLabels: { app: faq-portal } }
  template:
    metadata: { labels: { app: faq-portal } }
    spec:
      containers:
        - name: main
          image: registry.example.com/helpdesk/faq-portal:2.0.6
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /healthz, port: 8080 } }
status:
  observedGeneration: 4
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
    - type: Available
      status: "True"
      lastTransitionTime: "2026-04-20T15:11:00Z"
      reason: MinimumReplicasAvailable
      message: Deployment has minimum availability.
    - type: Progressing
      status: "True"
      lastTransitionTime: "2026-04-20T15:11:00Z"
      reason: NewReplicaSetAvailable
      message: ReplicaSet "faq-portal-gbcmzwmbq8" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: faq-portal-gbcmzwmbq8
  namespace: helpdesk
  uid: 08f838cd-2028-4fd7-b3bf-9f046f370843
  creationTimestamp: "2026-04-20T15:11:00Z"
  labels: { app: faq-portal, pod-template-hash: gbcmzwmbq8 }
  annotations: { deployment.kubernetes.io/revision: "4" }
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: faq-portal
      uid: 42f0512a-76ef-4b15-9233-40e3a3294e4a
      controller: true
spec:
  replicas: 1
  selector: { matchLabels: { app: faq-portal, pod-template-hash: gbcmzwmbq8 } }
  template:
    metadata: { labels: { app: faq-portal, pod-template-hash: gbcmzwmbq8 } }
    spec:
      containers:
        - name: main
          image: registry.example.com/helpdesk/faq-portal:2.0.6
          ports: [{ containerPort: 8080 }]
          resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
          readinessProbe: { httpGet: { path: /healthz, port: 8080 } }
status: { replicas: 1, readyReplicas: 1, availableReplicas: 1 }
---
apiVersion: v1
kind: Pod
metadata:
  name: faq-portal-gbcmzwmbq8-h62fn
  namespace: helpdesk
  uid: 73f90de6-0bfa-4da7-9446-1c8f1ba84ad9
  creationTimestamp: "2026-04-20T15:11:00Z"
  labels: { app: faq-portal, pod-template-hash: gbcmzwmbq8 }
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: faq-portal-gbcmzwmbq8
      uid: 08f838cd-2028-4fd7-b3bf-9f046f370843
      controller: true
spec:
  containers:
    - name: main
      image: registry.example.com/helpdesk/faq-portal:2.0.6
      ports: [{ containerPort: 8080 }]
      resources: { requests: { cpu: 250m, memory: 512Mi }, limits: { cpu: 500m, memory: 512Mi } }
      readinessProbe: { httpGet: { path: /healthz, port: 8080 } }
  nodeName: node-a1
status:
  phase: Running
  startTime: "2026-04-20T15:11:00Z"
  conditions: [{ type: Ready, status: "True", lastTransitionTime: "2026-04-20T15:11:12Z" }]
  containerStatuses:
    - name: main
      image: registry.example.com/helpdesk/faq-portal:2.0.6
      ready: true
      restartCount: 0
      state: { running: { startedAt: "2026-04-20T15:11:06Z" } }
  podIP: 10.244.1.17
---
apiVersion: v1
kind: Service
metadata:
  name: faq-portal
  namespace: helpdesk
  uid: 53ce1c68-696c-4058-a02c-f46c0220b6c5
  creationTimestamp: "2026-02-28T15:11:00Z"
spec: { selector: { app: faq-portal }, ports: [{ port: 8080, targetPort: 8080 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: faq-portal-tktvn
  namespace: helpdesk
  uid: c577aa78-835a-4e35-be5b-f0efd12f902a
  creationTimestamp: "2026-02-28T15:11:00Z"
  labels: { kubernetes.io/service-name: faq-portal }
  ownerReferences:
    - apiVersion: v1
      kind: Service
      name: faq-portal
      uid: 53ce1c68-696c-4058-a02c-f46c0220b6c5
      controller: true
addressType: IPv4
ports: [{ port: 8080 }]
endpoints:
  - addresses: [10.244.1.17]
    conditions: { ready: true }
    targetRef: { kind: Pod, name: faq-portal-gbcmzwmbq8-h62fn, namespace: helpdesk }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: faq-portal
  namespace: helpdesk
  uid: 6889e291-68d0-44eb-9eaa-b2bd66600b74
  creationTimestamp: "2026-02-28T15:11:00Z"
spec:
  ingressClassName: nginx
  rules:
    - host: help.example.com
      http:
        {
          paths:
            [
              {
                path: /,
                pathType: Prefix,
                backend: { service: { name: kb-frontend, port: { number: 8080 } } },
              },
            ],
        }
status: { loadBalancer: { ingress: [{ ip: 203.0.113.20 }] } }
