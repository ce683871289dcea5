# Most messages were checked against those of Redis 8, Valkey 9, Jedis, Lettuce, ioredis, go-redis and redis-py.
- id: redis-wrong-type
  class: data
  pattern: WRONGTYPE Operation against a key
  cause: A Redis key holds another data type than its command expects. Two programs or two versions use the same key name.
  fix: Check the key with TYPE, and give each program or version its own key prefix. Deleting the key also clears it, but loses its data.
  matches:
    - WRONGTYPE Operation against a key holding the wrong kind of value
  ignores:
    - WRONGPASS invalid username-password pair

- id: redis-cross-slot
  class: config
  pattern: CROSSSLOT Keys in request|SELECT is not allowed in cluster mode
  cause: "It uses a command that Redis Cluster forbids: several keys in different hash slots, or a database other than 0."
  fix: Put related keys in one slot with a hash tag and use database 0, or run Redis without cluster mode.
  matches:
    - CROSSSLOT Keys in request don't hash to the same slot
  ignores:
    - cluster_slots_ok:16384

- id: redis-script-missing
  class: code
  pattern: NOSCRIPT No matching script
  vague: true
  cause: Redis lost its Lua script cache in a restart or failover, and the client still calls the script by its hash.
  fix: Load the script again or fall back to EVAL on NOSCRIPT. Restarting the client reloads it for now.
  matches:
    - NOSCRIPT No matching script. Please use EVAL.
  ignores:
    - SCRIPT LOAD done

- id: redis-group-missing
  class: data
  pattern: NOGROUP No such (?:key|consumer group)
  cause: The Redis stream or its consumer group does not exist. It was never created, or was lost to eviction or a restart without persistence.
  fix: Create it with XGROUP CREATE ... MKSTREAM at startup and on this error, and turn on persistence with maxmemory-policy noeviction.
  matches:
    - NOGROUP No such key 'jobs' or consumer group 'workers' in XREADGROUP with GROUP option
  ignores:
    - BUSYGROUP Consumer Group name already exists

- id: redis-command-disabled
  class: config
  pattern: ERR unknown command \W{1,2}(?<command>\w{1,30})
  cause: Redis does not offer the command {command}. The server is too old, lacks a module, or has it disabled, as managed services do with CONFIG.
  fix: Upgrade Redis or load the module, remove the rename-command setting, or turn off the client feature that sends it.
  matches:
    - "ERR unknown command 'CONFIG', with args beginning with: 'GET'"
  ignores:
    - unknown command "serve" for "app"

- id: redis-client-gave-up
  class: unreachable
  pattern: Reached the max retries per request limit|Stream isn't writeable and enableOfflineQueue|No connection is (?:active/)?available to service this operation
  vague: true
  cause: Its Redis client has no connection and gave up on the waiting commands.
  fix: Check that Redis is up, and that the host, port and TLS setting (rediss://) are right.
  matches:
    - "MaxRetriesPerRequestError: Reached the max retries per request limit (which is 20)."
  ignores:
    - "maxRetriesPerRequest: null"

- id: redis-connection-dropped
  class: unreachable
  pattern: "ConnectionError: Connection closed by server|SocketClosedUnexpectedlyError|JedisConnectionException: Unexpected end of stream|read error on connection to"
  vague: true
  cause: Its Redis connection was closed from the other end, by a restart, an idle timeout, or a server that expects TLS.
  fix: Check whether Redis restarted or needs rediss://. Keep idle connections alive with health_check_interval, pingInterval or testWhileIdle.
  matches:
    - "redis.exceptions.ConnectionError: Connection closed by server."
  ignores:
    - Redis connection closed on shutdown

- id: redis-command-timeout
  class: upstream
  pattern: RedisCommandTimeoutException|RedisTimeoutException|RedisResponseTimeoutException|Redis::TimeoutError|RedisClient::ReadTimeoutError
  vague: true
  cause: Redis did not answer a command in time. A slow command blocks it, the connection died silently, or the client is short of CPU or threads.
  fix: Check SLOWLOG GET and the client's CPU throttling, avoid KEYS and very large values, and turn on TCP keepalive.
  matches:
    - "io.lettuce.core.RedisCommandTimeoutException: Command timed out after 1 minute(s)"
  ignores:
    - redis command timeout is 5s

- id: jedis-pool-empty
  class: unreachable
  pattern: Could not get a resource from the pool
  vague: true
  cause: Jedis got no Redis connection, because Redis cannot be reached or the pool is exhausted.
  fix: Check that Redis is up, close each Jedis object after use, and raise maxTotal if the pool is too small.
  matches:
    - "redis.clients.jedis.exceptions.JedisException: Could not get a resource from the pool"
  ignores:
    - returned a resource to the pool

- id: redis-password-missing
  class: credentials
  pattern:
    - NOAUTH (?:Authentication required|HELLO must be called)
    - 'redis\.exceptions\.AuthenticationError: Authentication required'
  cause: Redis requires a password, and the client sends none.
  fix: Give the client the password from the Redis Secret. For a replica set masterauth, and for Sentinel set sentinel auth-pass.
  matches:
    - "ReplyError: NOAUTH Authentication required."
    - "redis.exceptions.AuthenticationError: Authentication required."
  ignores:
    - 401 Authentication required

- id: redis-password-rejected
  class: credentials
  pattern:
    - invalid username-password pair
    - \bERR invalid password
  cause: Redis rejects the client's user name or password. Often the Secret changed, and only one side has restarted since.
  fix: Make the client's password match requirepass or the ACL user, and restart the pods that still hold the old one.
  matches:
    - WRONGPASS invalid username-password pair or user is disabled.
    - "ReplyError: ERR invalid password"
  ignores:
    - "login failed: invalid password"

- id: redis-password-not-expected
  class: config
  pattern:
    - Client sent AUTH, but no password is set
    - called without any password configured for the default user
  cause: The client sends a password, but this Redis or Sentinel server has none set.
  fix: Set requirepass on the server, or remove the password from the client. Sentinel has its own password, apart from that of Redis.
  matches:
    - ERR Client sent AUTH, but no password is set
    - ERR AUTH <password> called without any password configured for the default user. Are you sure your configuration is correct?
  ignores:
    - NOAUTH Authentication required.

- id: redis-protected-mode
  class: config
  pattern: (?:Redis is|DENIED) running in protected mode
  cause: Redis has no password, so its protected mode refuses clients from other pods.
  fix: Set a password with requirepass and give it to the clients. Use protected-mode no only if a NetworkPolicy limits who can connect.
  matches:
    - DENIED Redis is running in protected mode because protected mode is enabled and no password is set for the default user.
    - "DENIED Running in protected mode because protected mode is enabled and no password is set for the default user."
  ignores:
    - Running mode=standalone, port=6379.

- id: redis-maxmemory
  class: dependency
  pattern: command not allowed when used memory > 'maxmemory'
  cause: Redis has reached maxmemory and has no keys that it may remove, so it refuses writes.
  fix: Raise maxmemory together with the pod's memory limit, or give keys an expiry time. If Redis is only a cache, set maxmemory-policy allkeys-lru, which deletes keys to make room.
  matches:
    - OOM command not allowed when used memory > 'maxmemory'.
  ignores:
    - maxmemory-policy noeviction

- id: redis-read-only-replica
  class: dependency
  pattern: You can't write against a read only (?:replica|slave)
  cause: Redis refuses writes because the client talks to a replica. Either a failover took place, or the Service sends traffic to all Redis pods.
  fix: Connect through Sentinel or through a Service that selects only the master, and restart the client to drop old connections.
  matches:
    - READONLY You can't write against a read only replica.
  ignores:
    - replica-read-only yes

- id: redis-cannot-save
  class: dependency
  pattern:
    - MISCONF (?:(?:Redis|Valkey) is configured to save RDB snapshots|Errors writing to the AOF file)
    - Failed opening the (?:temp )?RDB file \S{1,100} \(in server root dir
  cause: Redis cannot save its data to disk, and by default it then refuses writes. Its volume is usually full or not writable.
  fix: Read the reason in the Redis log, then enlarge the volume or set fsGroup so that Redis can write to it. Do not restart Redis first, because unsaved data would be lost.
  matches:
    - MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk.
    - "# Failed opening the temp RDB file temp-42.rdb (in server root dir /data) for saving: Permission denied"
  ignores:
    - "* Background saving terminated with success"

- id: redis-max-clients
  class: dependency
  pattern: max number of clients (?:\+ cluster connections )?reached
  cause: Redis has reached its limit of connections, usually because a client opens connections and does not close them.
  fix: Find that client with CLIENT LIST and make it reuse a pool. You can also set timeout to close idle connections, or raise maxclients.
  matches:
    - ERR max number of clients reached
    - "ERR max number of clients + cluster connections reached"
  ignores:
    - maxclients 10000

- id: redis-loading
  class: dependency
  pattern: (?:Redis|Valkey) is loading the dataset in memory
  cause: Redis is loading its data after a restart or a full sync, and refuses commands until it is done.
  fix: Wait for the load to finish. If a liveness probe keeps killing Redis during the load, add a startupProbe that waits longer.
  matches:
    - LOADING Redis is loading the dataset in memory
  ignores:
    - "* DB loaded from disk: 0.412 seconds"

- id: redis-busy-script
  class: dependency
  pattern: (?:Redis|Valkey) is busy running a script
  cause: Redis is blocked by a script that runs too long, so it answers no other commands.
  fix: Run SCRIPT KILL, or FUNCTION KILL for a function, and make the script do less work in each call. If the script has already written, only SHUTDOWN NOSAVE stops it, and that loses all data since the last save or backup.
  matches:
    - BUSY Redis is busy running a script. You can only call SCRIPT KILL or SHUTDOWN NOSAVE.
    - "BUSY Valkey is busy running a script. You can only call FUNCTION KILL or SHUTDOWN NOSAVE."
  ignores:
    - BUSYGROUP Consumer Group name already exists

- id: redis-aof-damaged
  class: data
  pattern: Bad file format reading the append only file
  cause: Redis cannot start because its append-only file is damaged, usually after a crash or a full disk.
  fix: Back up the data directory, then run redis-check-aof --fix on the file or its manifest. This deletes all writes after the damaged place.
  matches:
    - "# Bad file format reading the append only file appendonly.aof.1.incr.aof: make a backup of your AOF file, then use ./redis-check-aof --fix <filename.manifest>"
  ignores:
    - "* DB loaded from append only file: 0.010 seconds"

- id: redis-rdb-version
  class: data
  pattern: Can't handle RDB format version
  cause: The Redis data was written in a newer format than this server can read. This follows a downgrade, or a move from Redis 7.4 or later to Valkey.
  fix: Go back to the image that wrote the data. If the data is only a cache, you can back up and delete the dump and append-only files, which empties Redis.
  matches:
    - "# Can't handle RDB format version 12"
  ignores:
    - "* Loading RDB produced by version 7.2.4"

- id: redis-cluster-down
  class: dependency
  pattern:
    - CLUSTERDOWN (?:The cluster is down|Hash slot not served)
    - "Cluster state changed: fail"
  cause: Redis Cluster has hash slots with no working master. A master is down with no replica to take over, the cluster was never formed, or all pod addresses changed at once.
  fix: Run redis-cli --cluster check and bring back the missing nodes. If the addresses changed, join the nodes again with CLUSTER MEET.
  matches:
    - CLUSTERDOWN The cluster is down
    - "# Cluster state changed: fail"
  ignores:
    - "* Cluster state changed: ok"

- id: redis-client-not-cluster-aware
  class: config
  pattern:
    - (?:Error|Exception|err)\b.{0,60}\bMOVED \d{1,5} \S{1,100}:\d{2,5}
    - 'JedisMovedDataException|RedisCommandExecutionException: MOVED \d'
  cause: Redis runs as a cluster, but the client treats it as a single server and does not follow its redirects.
  fix: Use the cluster mode of the client library, such as RedisCluster, JedisCluster or NewClusterClient.
  matches:
    - "ReplyError: MOVED 3999 10.0.3.7:6379"
    - "redis.clients.jedis.exceptions.JedisMovedDataException: MOVED 866 10.0.3.7:6379"
  ignores:
    - "error: moved 3 files to /tmp"

- id: redis-sentinel-no-master
  class: dependency
  pattern:
    - "MasterNotFoundError: No master found for"
    - -failover-abort-(?:no-good-slave|not-elected)
    - All sentinels (?:are unreachable|down, cannot determine|specified in configuration are unreachable)
  cause: Redis Sentinel cannot name a working master. Too few Sentinels answer, no replica is fit to take over, or the client uses the wrong master name or Sentinel password.
  fix: Run SENTINEL MASTERS and SENTINEL CKQUORUM on port 26379, and compare the master name with the client's. If Sentinel lists old pod addresses, run SENTINEL RESET on one Sentinel at a time.
  matches:
    - "redis.sentinel.MasterNotFoundError: No master found for 'mymaster'"
    - "# -failover-abort-no-good-slave master mymaster 10.0.3.7 6379"
    - "Error: All sentinels are unreachable. Retrying from scratch after 10ms."
  ignores:
    - "# +switch-master mymaster 10.0.3.7 6379 10.0.3.8 6379"

- id: redis-replica-buffer-full
  class: limit
  pattern: (?:scheduled to be closed ASAP|closed) for overcoming of output buffer limits
  cause: Redis dropped a replica or a subscriber that read too slowly. A replica then starts a full sync again, which can repeat without end.
  fix: Raise client-output-buffer-limit for the replica or pubsub class, and leave room for it in the memory limit.
  matches:
    - "# Client id=42 addr=10.0.3.8:51234 flags=S cmd=psync scheduled to be closed ASAP for overcoming of output buffer limits."
  ignores:
    - "* Synchronization with replica 10.0.3.8:6379 succeeded"

- id: redis-startup-advice
  class: harmless
  pattern:
    - WARNING:? (?:Memory overcommit must be enabled|overcommit_memory is set to 0)
    - The TCP backlog setting of \d{1,6} cannot be enforced
    - you have Transparent Huge Pages \(THP\) support enabled
    - "Warning: no config file specified, using the default config"
    - Using a password with '-a' or '-u' option on the command line interface may not be safe\.\s{0,3}$
  cause: Redis prints this advice on most starts, and it does not mean that anything has failed.
  fix: Nothing needs to be done.
  matches:
    - "# WARNING Memory overcommit must be enabled! Without it, a background save or replication may fail under low memory condition."
    - "# WARNING: The TCP backlog setting of 511 cannot be enforced because /proc/sys/net/core/somaxconn is set to the lower value of 128."
    - "# WARNING you have Transparent Huge Pages (THP) support enabled in your kernel."
    - "# Warning: no config file specified, using the default config."
    - "Warning: Using a password with '-a' or '-u' option on the command line interface may not be safe."
  ignores:
    - "# Can't save in background: fork: Cannot allocate memory"
