# Most messages were checked against those of Elasticsearch 8 and OpenSearch 2.
- id: elasticsearch-result-window
  class: config
  pattern: Result window is too large
  cause: It pages deeper than Elasticsearch's index.max_result_window allows, which is 10,000 results by default.
  fix: Page with search_after and a point in time, or raise index.max_result_window at a cost in memory.
  matches:
    - "Result window is too large, from + size must be less than or equal to: [10000]"
  ignores:
    - "max_result_window: 10000"

- id: elasticsearch-too-many-scrolls
  class: dependency
  pattern: Trying to create too many scroll contexts
  cause: Elasticsearch has too many open scroll contexts, because clients do not clear them.
  fix: Clear each scroll after use and shorten its keep-alive, or use search_after. The limit is search.max_open_scroll_context.
  matches:
    - "Trying to create too many scroll contexts. Must be less than or equal to: [500]"
  ignores:
    - "scroll contexts: 3"

- id: elasticsearch-scroll-expired
  class: config
  pattern: No search context found for id
  cause: Its Elasticsearch scroll or point in time expired between two pages, or the node that held it restarted.
  fix: Raise the scroll or keep_alive time, or fetch smaller pages.
  matches:
    - "search_context_missing_exception: No search context found for id [123]"
  ignores:
    - search context freed

- id: elasticsearch-version-conflict
  class: data
  pattern: version_conflict_engine_exception|VersionConflictEngineException
  vague: true
  cause: Two writers changed or created the same Elasticsearch document at once, and the later write was refused.
  fix: Set retry_on_conflict on updates, or conflicts=proceed on by-query requests.
  matches:
    - "version_conflict_engine_exception: [1]: version conflict, current version [2] is different"
  ignores:
    - '"version_conflicts":0'

- id: elasticsearch-reactor-stopped
  class: wedged
  pattern: "I/O reactor status: STOPPED|I/O reactor has been shut down"
  cause: The I/O reactor of its Apache HTTP client, which the Elasticsearch client uses, has stopped, so every request fails. An uncaught error ended it, or the code closed a shared client.
  fix: Restart it. Then find the first error, often an OutOfMemoryError, and do not close a shared client.
  matches:
    - "Request cannot be executed; I/O reactor status: STOPPED"
  ignores:
    - "I/O reactor status: ACTIVE"

- id: elasticsearch-client-product-check
  class: code
  pattern: client noticed that the server is not (?:Elasticsearch|a supported distribution)|Missing \[X-Elastic-Product\] header
  cause: Its Elasticsearch client refuses the server, which is OpenSearch, too old, or behind a proxy that drops the X-Elastic-Product header.
  fix: Use the OpenSearch client for OpenSearch, match the client to the server's version, or let the header through.
  matches:
    - The client noticed that the server is not Elasticsearch and we do not support this unknown product
  ignores:
    - "X-Elastic-Product: Elasticsearch"

- id: elasticsearch-too-many-buckets
  class: config
  pattern: too_many_buckets_exception|Trying to create too many buckets
  cause: An aggregation makes more buckets than Elasticsearch's search.max_buckets allows.
  fix: Use a wider interval, a shorter time range or a composite aggregation, or raise search.max_buckets.
  matches:
    - "too_many_buckets_exception: Trying to create too many buckets."
  ignores:
    - "search.max_buckets: 65536"

- id: elasticsearch-text-field-sort
  class: config
  pattern: Fielddata is disabled on|Text fields are not optimised for operations that require per-document
  cause: It sorts or aggregates on an Elasticsearch text field. Often the index was created without its template and got dynamic mappings.
  fix: Use the field's .keyword form, or correct the index template and reindex.
  matches:
    - Fielddata is disabled on text fields by default.
  ignores:
    - "fielddata cache size: 0"

- id: elasticsearch-max-map-count
  class: limit
  pattern: vm\.max_map_count \[\d{1,10}\] is too low
  cause: Elasticsearch or OpenSearch will not start because the node's kernel setting vm.max_map_count is too low.
  fix: "Set vm.max_map_count to at least 262144 on the node, or in a privileged init container. If you cannot, set node.store.allow_mmap: false."
  matches:
    - "bootstrap check failure [1] of [1]: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]"
  ignores:
    - vm.max_map_count = 262144

- id: elasticsearch-discovery-unset
  class: config
  pattern: the default discovery settings are unsuitable for production use
  cause: Elasticsearch or OpenSearch will not start because it has not been told how to find its cluster.
  fix: "Set discovery.type: single-node for one node. For more, set discovery.seed_hosts, and cluster.initial_master_nodes for the first start only."
  matches:
    - the default discovery settings are unsuitable for production use; at least one of [discovery.seed_hosts, discovery.seed_providers, cluster.initial_master_nodes] must be configured
  ignores:
    - using discovery type [single-node]

- id: elasticsearch-memory-lock
  class: config
  pattern: memory locking requested for \w{1,20} process but memory is not locked
  cause: Elasticsearch or OpenSearch is set to lock its memory, but the container may not do that.
  fix: "Set bootstrap.memory_lock: false. The lock is not needed on nodes that have no swap."
  matches:
    - memory locking requested for elasticsearch process but memory is not locked
  ignores:
    - "bootstrap.memory_lock: true"

- id: elasticsearch-flood-stage
  class: dependency
  pattern:
    - flood[ -]stage (?:disk )?watermark.{0,100}(?:exceeded on|read-only-allow-delete block)
    - FORBIDDEN/12/index read-only / allow delete
  cause: Elasticsearch or OpenSearch has made indices read-only because a node's disk is almost full.
  fix: Enlarge the volumes, or take a snapshot and delete old indices, which removes their data. The block then lifts by itself; before version 7.4, set index.blocks.read_only_allow_delete to null.
  matches:
    - "cluster_block_exception: index [logs] blocked by: [TOO_MANY_REQUESTS/12/disk usage exceeded flood-stage watermark, index has read-only-allow-delete block];"
    - "flood stage disk watermark [95%] exceeded on [abc][es-0] free: 1gb[3%], all indices on this node will be marked read-only"
    - "blocked by: [FORBIDDEN/12/index read-only / allow delete (api)];"
  ignores:
    - "releasing read-only-allow-delete block on indices: [[logs]]"

- id: elasticsearch-disk-watermark
  class: disk
  pattern: (?:high|low) disk watermark \[[^\]]{1,60}\] exceeded on
  cause: An Elasticsearch or OpenSearch node is short of disk space, so it takes no more shards. Writes stop if the disk keeps filling.
  fix: Enlarge the volumes or add a data node. You can also take a snapshot and delete old indices, which removes their data.
  matches:
    - "high disk watermark [90%] exceeded on [abc][es-0] free: 4gb[8%], shards will be relocated away from this node"
  ignores:
    - low disk watermark [85%] no longer exceeded on [abc][es-0]

- id: elasticsearch-shard-limit
  class: dependency
  pattern: this action would add \[\d{1,6}\] (?:total )?shards, but this cluster currently has
  cause: Elasticsearch or OpenSearch has reached its limit of shards, so it cannot create an index. Daily indices that are never removed are the usual reason.
  fix: Add a data node, or take a snapshot and delete old indices, which removes their data. Raise cluster.max_shards_per_node only as a short-term fix.
  matches:
    - "Validation Failed: 1: this action would add [2] shards, but this cluster currently has [1000]/[1000] maximum normal shards open;"
  ignores:
    - creating index, cause [auto(bulk api)], shards [1]/[1]

- id: elasticsearch-field-limit
  class: limit
  pattern: Limit of total fields \[\d{1,7}\].{0,200}has been exceeded
  cause: Elasticsearch or OpenSearch rejects documents because the index has too many different fields. Keys that vary, such as IDs or labels, are the usual reason.
  fix: Map the varying object as flattened (flat_object in OpenSearch), or raise index.mapping.total_fields.limit.
  matches:
    - "illegal_argument_exception: Limit of total fields [1000] has been exceeded"
  ignores:
    - updating [index.mapping.total_fields.limit] from [1000] to [2000]

- id: elasticsearch-mapping-conflict
  class: data
  pattern:
    - failed to parse field \[(?<field>[^\]]{1,200})\] of type \[
    - object mapping for \[(?<field>[^\]]{1,200})\] tried to parse field
  cause: Elasticsearch or OpenSearch rejects documents because the field {field} has another type than in the index's mapping.
  fix: Send the field with one type or rename it, or correct the index template and roll over to a new index. For Kubernetes labels with dots, set Replace_Dots On in Fluent Bit.
  matches:
    - "mapper_parsing_exception: failed to parse field [status] of type [long] in document with id 'a1'"
    - object mapping for [kubernetes.labels.app] tried to parse field [app] as object, but found a concrete value
  ignores:
    - update_mapping [_doc]

- id: elasticsearch-circuit-breaker
  class: dependency
  pattern: Data too large, data for \[
  cause: Elasticsearch or OpenSearch refuses requests because its Java heap is almost full.
  fix: Raise its heap and memory limit together, with the heap at most half of the limit. Smaller bulk requests, smaller aggregations and fewer shards also help.
  matches:
    - "circuit_breaking_exception: [parent] Data too large, data for [<http_request>] would be [1031456789/983.6mb], which is larger than the limit of [1020054732/972.7mb]"
  ignores:
    - Data too long for column 'name' at row 1

- id: elasticsearch-queue-full
  class: dependency
  pattern: es_rejected_execution_exception|(?:Es|OpenSearch)RejectedExecutionException|rejected_execution_exception
  unless: shutting down|Terminated|shutdown
  cause: Elasticsearch or OpenSearch gets more requests than it can handle, so it rejects some with status 429.
  fix: Make clients send fewer requests at once and retry after a pause, or add data nodes or CPU.
  matches:
    - "es_rejected_execution_exception: rejected execution of coordinating operation"
  ignores:
    - "java.util.concurrent.RejectedExecutionException: Task rejected"

- id: elasticsearch-cluster-uuid-mismatch
  class: data
  pattern: different cluster uuid \S{1,40} than local cluster uuid|previously joined a cluster with UUID \[[^\]]{1,40}\] and is now trying to join a different cluster
  cause: This Elasticsearch or OpenSearch node has data from another cluster than the one it tries to join. The master nodes usually lost their volumes and formed a new cluster.
  fix: Bring back the original master volumes, and remove cluster.initial_master_nodes. Otherwise back up and empty this node's volume, which deletes its data, and restore from a snapshot.
  matches:
    - "CoordinationStateRejectedException: join validation on cluster state with a different cluster uuid abc than local cluster uuid def, rejecting"
  ignores:
    - cluster UUID set to [abc]

- id: elasticsearch-no-master
  class: dependency
  pattern: (?:master|cluster[-_]manager)[ _]?not[ _]?discovered|SERVICE_UNAVAILABLE/2/no (?:master|cluster-manager)
  cause: Elasticsearch or OpenSearch has no elected master, because too few master nodes can reach each other.
  fix: Bring back a majority of the master nodes with their volumes, and check discovery.seed_hosts and port 9300. In a new cluster, the names in cluster.initial_master_nodes must match node.name exactly.
  matches:
    - master not discovered or elected yet, an election requires at least 2 nodes with ids from [a, b, c]
  ignores:
    - elected-as-master ([2] nodes joined)

- id: elasticsearch-shards-unavailable
  class: dependency
  pattern:
    - primary shard is not active|no_shard_available_action_exception|NoShardAvailableActionException
    - health status changed from \[(?:GREEN|YELLOW)\] to \[RED\]
  cause: Elasticsearch or OpenSearch has shards with no working copy, so part of the data cannot be read or written.
  fix: Run GET _cluster/allocation/explain to learn why, and bring back the missing node or free disk space. Then run POST _cluster/reroute?retry_failed=true.
  matches:
    - "unavailable_shards_exception: [logs][0] primary shard is not active Timeout: [1m]"
    - "Cluster health status changed from [YELLOW] to [RED] (reason: [shards failed [[logs][0]]])."
  ignores:
    - Cluster health status changed from [RED] to [GREEN]

- id: elasticsearch-node-lock
  class: data
  pattern: failed to obtain node locks
  cause: Elasticsearch or OpenSearch cannot lock its data directory. Its user may not write there, or another pod uses the same volume.
  fix: "Set fsGroup: 1000 in the pod's securityContext, and give each node its own volume."
  confirm:
    - fact: no_fs_group
      cause: Elasticsearch or OpenSearch cannot lock its data directory. The pod sets no fsGroup, so its user most likely may not write to the claim {claim}.
  matches:
    - "java.lang.IllegalStateException: failed to obtain node locks, tried [/usr/share/elasticsearch/data]; maybe these locations are not writable or multiple nodes were started on the same data path?"
  ignores:
    - using [1] data paths

- id: elasticsearch-data-version-mismatch
  class: data
  pattern: cannot (?:downgrade|upgrade) a node from version \[(?<old>[^\]]{1,20})\]
  cause: The data on this Elasticsearch or OpenSearch node is from version {old}, and the image is older or too much newer.
  fix: Set the image back to version {old}. To upgrade, go through the last minor release of each major version; to downgrade, restore an older snapshot into a new cluster.
  matches:
    - "java.lang.IllegalStateException: cannot downgrade a node from version [8.13.0] to version [8.11.1]"
  ignores:
    - upgrading node metadata

- id: elasticsearch-index-missing
  class: config
  pattern: no such index \[(?<index>[^\]]{1,200})\]
  cause: Elasticsearch or OpenSearch has no index or alias named {index}.
  fix: Correct the name in the client, or create the index or restore it from a snapshot. GET _cat/indices lists what exists.
  matches:
    - "index_not_found_exception: no such index [products]"
  ignores:
    - "[products] creating index"

- id: elasticsearch-login-failed
  class: credentials
  pattern:
    - (?:unable|failed) to authenticate user \[(?<user>[^\]]{1,100})\]
    - missing authentication credentials for REST request
  cause: Elasticsearch got a wrong password or none from {user|the client}. Once a password is stored in the cluster, a new value in the Secret does not replace it.
  fix: Give the client the current password or API key, or set a new password with elasticsearch-reset-password.
  matches:
    - "security_exception: unable to authenticate user [elastic] for REST request [/]"
    - "security_exception: missing authentication credentials for REST request [/_bulk]"
  ignores:
    - successfully authenticated user [elastic]

- id: elasticsearch-https-required
  class: config
  pattern: received plaintext http traffic on an https channel
  cause: A client or a probe calls Elasticsearch with plain HTTP, but the port accepts only HTTPS.
  fix: Change the client's URL or the probe's scheme to HTTPS, and give the client the cluster's CA certificate.
  matches:
    - received plaintext http traffic on an https channel, closing connection Netty4HttpChannel{localAddress=/10.0.3.9:9200}
  ignores:
    - publish_address {10.0.3.9:9200}

- id: opensearch-admin-password
  class: config
  pattern: 'No custom admin password found|Password \S{1,200} failed validation: .{0,200}(?:Please re-try with a minimum|Weak password)'
  cause: OpenSearch 2.12 and later will not start with the demo security setup unless a strong admin password is set.
  fix: Set OPENSEARCH_INITIAL_ADMIN_PASSWORD from a Secret, with a long random value that has upper and lower case letters, a digit and a symbol.
  matches:
    - No custom admin password found. Please provide a password via the environment variable OPENSEARCH_INITIAL_ADMIN_PASSWORD.
  ignores:
    - Admin password set successfully.

- id: opensearch-security-not-initialized
  class: dependency
  pattern: OpenSearch Security not initialized|Not yet initialized \(you may need to run securityadmin\)
  vague: true
  cause: OpenSearch refuses requests because its security index is not ready. This is brief at start, and lasts if the cluster has not formed or the index was never created.
  fix: "Check that the cluster has a cluster manager. For a new cluster, run securityadmin.sh or set plugins.security.allow_default_init_securityindex: true."
  matches:
    - "[ERROR][o.o.s.a.BackendRegistry] Not yet initialized (you may need to run securityadmin)"
  ignores:
    - Node 'os-0' initialized

- id: elasticsearch-gc-notice
  class: harmless
  pattern: \[INFO ?\]\[o\.[eo]\.m\.j\.JvmGcMonitorService\].{0,100}\[gc\]\[\d{1,10}\] overhead, spent \[\d{1,3}ms\]
  cause: Elasticsearch or OpenSearch notes a short pause for garbage collection, which is normal at the INFO level.
  fix: Raise the heap only if these lines become warnings or come all the time.
  matches:
    - "[INFO ][o.e.m.j.JvmGcMonitorService] [es-0] [gc][1234] overhead, spent [281ms] collecting in the last [1s]"
  ignores:
    - "[WARN ][o.e.m.j.JvmGcMonitorService] [es-0] [gc][1234] overhead, spent [12s] collecting in the last [12.4s]"
