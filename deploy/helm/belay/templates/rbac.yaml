{{- /* These objects live outside the release's namespace, so their names include it. */}}
{{- $prefix := printf "%s:%s" .Release.Namespace (include "belay.name" .) }}
{{- $components := include "belay.components" . | splitList " " }}
{{- $actions := .Values.writes.actions | default list }}
{{- range $component := $components }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "belay.nameOf" (list $ $component) }}
  namespace: {{ quote $.Release.Namespace }}
  labels: {{- include "belay.labels" (list $ $component) | nindent 4 }}
  annotations: {{- toYaml (get $.Values $component).serviceAccountAnnotations | nindent 4 }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $prefix }}:read
  labels: {{- include "belay.labels" (list $ "rbac") | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [""]
    resources: [pods, events, services, configmaps, nodes, namespaces, persistentvolumes, persistentvolumeclaims, resourcequotas]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets, replicasets, controllerrevisions]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, ingressclasses, networkpolicies]
    verbs: [list]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [list]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [list]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations]
    verbs: [list]
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [list]
  # No kind in these groups is meant to hold a credential in the clear.
  - apiGroups:
      - kustomize.toolkit.fluxcd.io
      - helm.toolkit.fluxcd.io
      - source.toolkit.fluxcd.io
      - image.toolkit.fluxcd.io
      - cert-manager.io
      - acme.cert-manager.io
      - gateway.networking.k8s.io
      - karpenter.sh
      - karpenter.k8s.aws
      - karpenter.azure.com
      - networking.istio.io
      - security.istio.io
      - telemetry.istio.io
      - core.strimzi.io
      - postgresql.cnpg.io
      - postgres-operator.crunchydata.com
      - pgv2.percona.com
      - pxc.percona.com
      - psmdb.percona.com
      - k8s.mariadb.com
      - mysql.oracle.com
      - mongodbcommunity.mongodb.com
      - redis.redis.opstreelabs.in
      - elasticsearch.k8s.elastic.co
      - kibana.k8s.elastic.co
      - snapshot.storage.k8s.io
    resources: ["*"]
    verbs: [list]
  # Not the operator's ArgoCD, which can hold the client secret for signing in.
  - apiGroups: [argoproj.io]
    resources:
      - applications
      - applicationsets
      - appprojects
      - rollouts
      - experiments
      - analysisruns
      - analysistemplates
      - clusteranalysistemplates
      - workflows
      - cronworkflows
      - workflowtemplates
      - clusterworkflowtemplates
    verbs: [list]
  # Not TriggerAuthentication, which can hold a Vault token.
  - apiGroups: [keda.sh]
    resources: [scaledobjects, scaledjobs]
    verbs: [list]
  # Not the generators, which have a group of their own.
  - apiGroups: [external-secrets.io]
    resources: [externalsecrets, clusterexternalsecrets, secretstores, clustersecretstores, pushsecrets, clusterpushsecrets]
    verbs: [list]
  # Their data is encrypted.
  - apiGroups: [bitnami.com]
    resources: [sealedsecrets]
    verbs: [list]
  # Not KafkaConnector, whose settings often hold a database's password.
  - apiGroups: [kafka.strimzi.io]
    resources: [kafkas, kafkanodepools, kafkatopics, kafkausers, kafkaconnects, kafkamirrormaker2s, kafkabridges, kafkarebalances]
    verbs: [list]
  - apiGroups: [rabbitmq.com]
    resources: [rabbitmqclusters]
    verbs: [list]
  # Not AlertmanagerConfig, in which a webhook's address can hold its token.
  - apiGroups: [monitoring.coreos.com]
    resources: [prometheuses, prometheusagents, alertmanagers, thanosrulers, prometheusrules, servicemonitors, podmonitors, probes, scrapeconfigs]
    verbs: [list]
  # Not DownloadRequest, which holds a signed link to a backup, and so to the Secrets in it.
  - apiGroups: [velero.io]
    resources:
      - backups
      - restores
      - schedules
      - backuprepositories
      - backupstoragelocations
      - volumesnapshotlocations
      - podvolumebackups
      - podvolumerestores
      - datauploads
      - datadownloads
      - deletebackuprequests
      - serverstatusrequests
    verbs: [list]
  {{- if and .Values.writes.enabled (has "set_resources" $actions) }}
  - apiGroups: [""]
    resources: [limitranges]
    verbs: [list]
  {{- end }}
  {{- range .Values.rbac.extraRead }}
  - apiGroups: {{ toJson .apiGroups }}
    resources: {{ toJson .resources }}
    verbs: [list]
  {{- end }}
{{- $roles := dict "read" (print $prefix ":read") }}
{{- /* Many operators add their kinds to this role of Kubernetes, which leaves out Secrets. */}}
{{- if .Values.rbac.view }}{{ $_ := set $roles "view" "view" }}{{ end }}
{{- range $suffix, $role := $roles }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $prefix }}:{{ $suffix }}
  labels: {{- include "belay.labels" (list $ "rbac") | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $role }}
subjects:
  {{- range $components }}
  - kind: ServiceAccount
    name: {{ include "belay.nameOf" (list $ .) }}
    namespace: {{ quote $.Release.Namespace }}
  {{- end }}
{{- end }}
{{- if .Values.writes.enabled }}
{{- range .Values.writes.namespaces }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ $prefix }}:write
  namespace: {{ quote . }}
  labels: {{- include "belay.labels" (list $ "rbac") | nindent 4 }}
rules:
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [patch]
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  {{- if $.Values.writes.argoRollouts }}
  - apiGroups: [argoproj.io]
    resources: [rollouts]
    verbs: [patch]
  {{- end }}
  {{- if has "abort_rollout" $actions }}
  - apiGroups: [argoproj.io]
    resources: [rollouts/status]
    verbs: [patch]
  {{- end }}
  {{- if has "set_resources" $actions }}
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [patch]
  {{- end }}
  {{- if has "set_autoscaler" $actions }}
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [patch]
  - apiGroups: [keda.sh]
    resources: [scaledobjects]
    verbs: [patch]
  {{- end }}
  {{- if has "rerun_job" $actions }}
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create]
  {{- end }}
  {{- if has "expand_volume" $actions }}
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [patch]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $prefix }}:write
  namespace: {{ quote . }}
  labels: {{- include "belay.labels" (list $ "rbac") | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ $prefix }}:write
subjects:
  - kind: ServiceAccount
    name: {{ include "belay.nameOf" (list $ "executor") }}
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- if or (has "cordon_node" $actions) (has "uncordon_node" $actions) (has "drain_node" $actions) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ $prefix }}:nodes
  labels: {{- include "belay.labels" (list $ "rbac") | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [nodes]
    verbs: [patch]
  {{- if has "drain_node" $actions }}
  - apiGroups: [""]
    resources: [pods/eviction]
    verbs: [create]
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $prefix }}:nodes
  labels: {{- include "belay.labels" (list $ "rbac") | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $prefix }}:nodes
subjects:
  - kind: ServiceAccount
    name: {{ include "belay.nameOf" (list $ "executor") }}
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- end }}
