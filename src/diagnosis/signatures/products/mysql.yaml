# Most messages were checked against those of MySQL 9, MariaDB 10.11, Galera, Connector/J and go-sql-driver/mysql.
- id: mysql-auto-increment-exhausted
  class: data
  pattern:
    - Failed to read auto-increment value from storage engine
    - Duplicate entry '(?:2147483647|4294967295)' for key '(?:\w{1,64}\.)?PRIMARY'|Out of range value for column 'id'
  cause: A MySQL ID column has overflowed its integer type, usually because AUTO_INCREMENT reached the maximum, so no new rows can be inserted.
  fix: Change the column and those that refer to it to BIGINT UNSIGNED, using gh-ost or pt-online-schema-change for a large table.
  matches:
    - "ERROR 1467 (HY000): Failed to read auto-increment value from storage engine"
    - Duplicate entry '2147483647' for key 'PRIMARY'
  ignores:
    - Duplicate entry '42' for key 'PRIMARY'

- id: mysql-stale-pooled-connection
  class: config
  pattern: longer than the server configured value of 'wait_timeout'
  cause: It reused a stale pooled connection that MySQL had closed after wait_timeout.
  fix: Keep the pool's connection lifetime below wait_timeout (maxLifetime, pool_recycle or SetConnMaxLifetime), and test connections before use.
  matches:
    - The last packet successfully received from the server was 36,000,000 milliseconds ago. is longer than the server configured value of 'wait_timeout'.
  ignores:
    - SET wait_timeout=28800

- id: mysql-driver-connection-lost
  class: unreachable
  pattern:
    - "Connection lost: The server closed the connection|PROTOCOL_CONNECTION_LOST|Can't add new command when connection is in closed state"
    - \[mysql\] .{0,40}packets\.go:\d{1,4}:? unexpected EOF|The last packet successfully received from the server was
  vague: true
  cause: Its MySQL connection was closed from the other end, by a restart or by an idle timeout in the server or a proxy.
  fix: Check whether MySQL restarted. Use a pool that reconnects, and keep its connection lifetime below wait_timeout and the proxy's idle timeout.
  matches:
    - "Error: Connection lost: The server closed the connection."
    - "[mysql] 2025/01/01 10:00:00 packets.go:37: unexpected EOF"
  ignores:
    - connection to MySQL established

- id: mysql-prepared-statement-limit
  class: dependency
  pattern: Can\\?'t create more than max_prepared_stmt_count
  cause: MySQL has reached its limit on prepared statements. A client leaks them, or many connections each cache too many.
  fix: Close statements after use and shrink the driver's statement cache, or raise max_prepared_stmt_count. Restarting the client frees them for now.
  matches:
    - "Can't create more than max_prepared_stmt_count statements (current value: 16382)"
  ignores:
    - max_prepared_stmt_count = 16382

- id: mysql-character-set
  class: data
  pattern: 'Incorrect string value: \W{1,4}x[0-9a-f]{2}'
  cause: The MySQL column's character set cannot store the text, usually a four-byte character such as an emoji in a utf8mb3 or latin1 column.
  fix: Run ALTER TABLE ... CONVERT TO CHARACTER SET utf8mb4, and set the connection's charset to utf8mb4.
  matches:
    - "Incorrect string value: '\\xF0\\x9F\\x98\\x80' for column 'name' at row 1"
  ignores:
    - "Incorrect integer value: '' for column 'age' at row 1"

- id: mysql-collation-mismatch
  class: config
  pattern: "Illegal mix of collations|Unknown collation: '\\w{1,60}'"
  cause: The query uses MySQL collations that do not go together, or one that this server lacks. MySQL 5.7, MySQL 8 and MariaDB have different defaults.
  fix: Use one collation that the server knows for the tables and the connection, with ALTER TABLE ... CONVERT TO CHARACTER SET utf8mb4 COLLATE utf8mb4_unicode_ci.
  matches:
    - "Unknown collation: 'utf8mb4_0900_ai_ci'"
  ignores:
    - collation_server = utf8mb4_0900_ai_ci

- id: mysql-full-group-by
  class: config
  pattern: incompatible with sql_mode=only_full_group_by
  cause: MySQL refuses a query that selects columns that are neither grouped nor aggregated, because ONLY_FULL_GROUP_BY is on.
  fix: Add the columns to GROUP BY or wrap them in ANY_VALUE, or remove ONLY_FULL_GROUP_BY from sql_mode.
  matches:
    - "Expression #1 of SELECT list is not in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by"
  ignores:
    - SET sql_mode=only_full_group_by

- id: mysql-table-full
  class: dependency
  pattern: The table \\?'(?<table>[^'\\]{1,200})\\?' is full
  cause: MySQL has no room for more rows in {table}. Its disk is full, or a temporary or in-memory table has reached its size limit.
  fix: Expand MySQL's volume. For a temporary table raise temptable_max_ram or temptable_max_mmap, and for a MEMORY table raise max_heap_table_size.
  matches:
    - "ERROR 1114 (HY000): The table 'events' is full"
  ignores:
    - "nf_conntrack: table full, dropping packet"

- id: mysql-table-crashed
  class: data
  pattern: is marked as crashed and (?:should be repaired|last)
  cause: A MyISAM or Aria table in MySQL is corrupted, usually after an unclean shutdown or a full disk.
  fix: Copy the table's files, then run REPAIR TABLE, which can drop damaged rows. Convert the table to InnoDB afterwards.
  matches:
    - Table './db/t' is marked as crashed and should be repaired
  ignores:
    - Starting crash recovery

- id: mysql-sort-memory
  class: dependency
  pattern: Out of sort memory, consider increasing
  cause: MySQL's sort buffer is too small for the rows being sorted, often because they hold large JSON or TEXT values.
  fix: Add an index for the ORDER BY, leave large columns out of the sorted query, or raise sort_buffer_size.
  matches:
    - Out of sort memory, consider increasing server sort buffer size
  ignores:
    - sort_buffer_size = 262144

- id: mysql-password-expired
  class: credentials
  pattern: Your password has expired\. To log in you must change it|You must reset your password using ALTER USER
  cause: Its MySQL password has expired under the server's password lifetime policy.
  fix: Set a new password with ALTER USER and update the Secret. Use PASSWORD EXPIRE NEVER for service accounts that are rotated another way.
  matches:
    - Your password has expired. To log in you must change it using a client that supports expired passwords.
  ignores:
    - password_expired = N

- id: mysql-key-too-long
  class: config
  pattern: Specified key was too long; max key length is
  cause: A migration creates a MySQL index that is over the key length limit, since utf8mb4 counts four bytes for each character.
  fix: Use InnoDB with ROW_FORMAT=DYNAMIC, shorten the column, or index only a prefix such as 191 characters.
  matches:
    - Specified key was too long; max key length is 767 bytes
  ignores:
    - key length is 2048 bits

- id: mysql-execution-time
  class: dependency
  pattern: maximum statement execution time exceeded|max_statement_time exceeded
  cause: MySQL cancelled a slow query that ran past its statement timeout.
  fix: Run EXPLAIN on the query and add the missing index, or raise max_execution_time (max_statement_time in MariaDB).
  matches:
    - Query execution was interrupted, maximum statement execution time exceeded
  ignores:
    - max_execution_time = 0

- id: mysql-binlog-purged
  class: data
  pattern: Could not find first log file name in binary log index file|connector is trying to read (?:binlog|change stream) starting at .{0,1000}no longer available
  unless: Got fatal error 1236
  cause: MySQL has purged the binary log that the replica or change data capture connector needs next.
  fix: Take a new snapshot (snapshot.mode=when_needed in Debezium) or clone the replica again, and raise binlog_expire_logs_seconds.
  matches:
    - Could not find first log file name in binary log index file
  ignores:
    - Connected to binlog at mysql-bin.000003/4

- id: proxysql-no-backend
  class: unreachable
  pattern: Max connect timeout reached while reaching hostgroup (?<group>\d{1,6})
  vague: true
  cause: ProxySQL has no usable MySQL server in hostgroup {group}. They are down, shunned or out of connections.
  fix: Check runtime_mysql_servers and stats_mysql_connection_pool in ProxySQL, then repair the servers or the monitor user's password.
  matches:
    - Max connect timeout reached while reaching hostgroup 10 after 10000ms
  ignores:
    - Added server to hostgroup 10

- id: mysql-idle-client-aborted
  class: harmless
  pattern:
    - '\[(?:Warning|Note)\].{0,40}Aborted connection \d{1,12} to db: .{0,300}\(Got (?:an error|timeout) reading communication packets\)'
    - packets\.go:\d{1,4}:? closing bad idle connection|connection\.go:\d{1,4}:? closing bad idle connection
  cause: An idle MySQL connection timed out, or a client left without closing it. The pool opens a new one when it needs it.
  fix: Keep the pool's connection lifetime below wait_timeout, and close the pool at shutdown, to silence it.
  matches:
    - "[Warning] Aborted connection 12 to db: 'app' user: 'app' host: '10.0.0.1' (Got an error reading communication packets)"
    - "[mysql] packets.go:122: closing bad idle connection: EOF"
  ignores:
    - "[Warning] Aborted connection 12 to db: 'app' user: 'app' host: '10.0.0.1' (Got a packet bigger than 'max_allowed_packet' bytes)"

- id: mysql-reverse-lookup-notice
  class: harmless
  pattern: \[Warning\].{0,40}IP address '[^']{1,60}' could not be resolved
  cause: MySQL found no reverse DNS name for a client's address, which is normal for pods. It goes on with the address.
  fix: Set skip_name_resolve to silence it, if no grant uses a host name.
  matches:
    - "[Warning] IP address '10.0.0.1' could not be resolved: Name or service not known"
  ignores:
    - Unknown MySQL server host 'db' (-2)

- id: mysql-deprecation-notice
  class: harmless
  pattern: \[Warning\] \[MY-\d{6}\] \[\w{1,20}\] .{0,200}is deprecated and will be removed
  cause: MySQL warns that a setting or plugin is deprecated. It still works in this version.
  fix: Move to the replacement that the line names before the next major upgrade.
  matches:
    - "[Warning] [MY-013360] [Server] Plugin mysql_native_password reported: ''mysql_native_password' is deprecated and will be removed in a future release."
  ignores:
    - "[ERROR] [MY-000067] [Server] unknown variable 'default-authentication-plugin=mysql_native_password'."

- id: mysql-too-many-connections
  class: dependency
  pattern:
    - (?:\b1040\b|ER_CON_COUNT_ERROR|MySql\w{0,30}|\bSQL(?:NonTransientConnection)?Exception).{0,120}Too many connections
    - Too many connections[\s\S]{0,600}(?:ER_CON_COUNT_ERROR|node_modules/mysql)
    - (?:has exceeded the|already has more than) 'max_user_connections'
  cause: MySQL has no free connections left. Usually the pool size times the number of client pods is above its limit, or a client does not close its connections.
  fix: Find who holds the connections with SHOW PROCESSLIST, and lower that client's pool size. Otherwise raise max_connections, or max_user_connections if the line names it.
  matches:
    - "ERROR 1040 (08004): Too many connections"
    - 'java.sql.SQLNonTransientConnectionException: Data source rejected establishment of connection,  message from server: "Too many connections"'
    - |-
      Error: Too many connections
          at Packet.asError (/app/node_modules/mysql2/lib/packets/packet.js:728:17)
    - "User 'shop' has exceeded the 'max_user_connections' resource (current value: 20)"
  ignores:
    - 'FATAL: too many connections for role "shop"'

- id: mysql-grant-missing
  class: permission
  pattern:
    - Access denied for user '(?<user>[^']{1,200})'@'[^']{1,200}' to database '(?<name>[^']{1,200})'
    - command denied to user '(?<user>[^']{1,200})'@'[^']{1,200}' for table
  cause: The MySQL user {user} can log in but lacks a right on {name|a table}.
  fix: Check the database name, then give the user the missing right with GRANT. SHOW GRANTS lists what it has now.
  matches:
    - "ERROR 1044 (42000): Access denied for user 'shop'@'%' to database 'orders'"
    - "ERROR 1142 (42000): CREATE command denied to user 'shop'@'10.0.3.7' for table 'orders'"
  ignores:
    - "Access denied for user 'shop'@'10.0.3.7' (using password: YES)"

- id: mysql-password-missing
  class: credentials
  pattern: "Access denied for user '(?<user>[^']{1,200})'@'[^']{1,200}' \\(using password: NO\\)"
  cause: A client tried to log in to MySQL as {user} with no password. Its password variable is empty, or it is a health check that sends none.
  fix: Set the password variable of the client or the probe from the right key of the Secret.
  matches:
    - "Access denied for user 'root'@'localhost' (using password: NO)"
  ignores:
    - "Access denied for user 'root'@'localhost' (using password: YES)"

- id: mysql-password-rejected
  class: credentials
  pattern: "Access denied for user '(?<user>[^']{1,200})'@'[^']{1,200}' \\(using password: YES\\)"
  cause: MySQL rejects the password of user {user}, or has no such user for this client address. This often follows a change to the Secret, because the database keeps the password from its first start.
  fix: Put the right password in the Secret, or run ALTER USER with the new one, and restart the client pods. Check also that the account's host part, such as '%', covers the pod.
  matches:
    - "SQLSTATE[HY000] [1045] Access denied for user 'shop'@'10.0.3.7' (using password: YES)"
  ignores:
    - Access denied for user 'shop'@'%' to database 'orders'

- id: mysql-auth-plugin
  class: config
  pattern:
    - Public Key Retrieval is not allowed
    - Client does not support authentication protocol requested by server
    - plugin '?caching_sha2_password'? (?:cannot|could not) be loaded
    - Plugin 'mysql_native_password' is not loaded
  cause: The client and MySQL cannot agree on a way to log in. MySQL 8 uses caching_sha2_password, which needs a recent driver and TLS or a public key, and MySQL 8.4 turns the old method off.
  fix: Upgrade the driver and connect with TLS, or set allowPublicKeyRetrieval=true in JDBC on a trusted network. Move old accounts over with ALTER USER ... IDENTIFIED WITH caching_sha2_password.
  matches:
    - "java.sql.SQLNonTransientConnectionException: Public Key Retrieval is not allowed"
    - "ER_NOT_SUPPORTED_AUTH_MODE: Client does not support authentication protocol requested by server; consider upgrading MySQL client"
    - Authentication plugin 'caching_sha2_password' cannot be loaded
    - "ERROR 1524 (HY000): Plugin 'mysql_native_password' is not loaded"
  ignores:
    - "'mysql_native_password' is deprecated and will be removed in a future release."

- id: mysql-tls-required
  class: config
  pattern: Connections using insecure transport are prohibited
  cause: MySQL accepts only TLS connections, and the client connects without TLS.
  fix: Turn on TLS in the client, for example with sslMode=VERIFY_IDENTITY in JDBC or tls=true in Go, and give it the server's CA certificate.
  matches:
    - "ERROR 3159 (HY000): Connections using insecure transport are prohibited while --require_secure_transport=ON."
  ignores:
    - Channel mysql_main configured to support TLS.

- id: mysql-host-blocked
  class: dependency
  pattern: is blocked because of many connection errors
  cause: MySQL has blocked a client address after too many broken connection attempts. TCP health checks from the same address often cause this.
  fix: Run mysqladmin flush-hosts to lift the block. Then replace the TCP check with mysqladmin ping, or raise max_connect_errors.
  matches:
    - Host '10.0.3.7' is blocked because of many connection errors; unblock with 'mysqladmin flush-hosts'
  ignores:
    - max_connect_errors = 100

- id: mysql-database-missing
  class: config
  pattern: Unknown database '(?<database>[^']{1,200})'
  cause: MySQL has no database named {database}. The image creates MYSQL_DATABASE only on its first start with an empty volume.
  fix: Correct the database name in the client, or run CREATE DATABASE {database} and grant the user rights on it.
  matches:
    - "ERROR 1049 (42000): Unknown database 'orders'"
  ignores:
    - Creating database orders

- id: mysql-table-or-column-missing
  class: data
  pattern:
    - Table '(?<name>[\w-]{1,64}\.[\w-]{1,64})' doesn't exist
    - Unknown column '(?<name>[^']{1,200})' in '
  unless: Table '(?:mysql|performance_schema)\.|doesn't exist in engine
  cause: A query uses {name}, which MySQL does not have. Usually the migrations have not run, or the code and the schema are at different versions.
  fix: Run the migrations that belong to this release, and check the database name in the connection.
  matches:
    - "Error 1146 (42S02): Table 'shop.orders' doesn't exist"
    - Unknown column 'email' in 'field list'
  ignores:
    - Table 'orders' already exists

- id: mysql-read-only
  class: dependency
  pattern: server is running with the --(?:super-)?read-only(?:=\w{1,20})? option
  cause: MySQL refuses writes because this server is read-only. The client usually talks to a replica, often because it kept its old connections after a failover.
  fix: Point the client at the primary's Service and restart it to drop old connections. Turn read_only off only on the server that really is the primary.
  matches:
    - The MySQL server is running with the --super-read-only option so it cannot execute this statement
  ignores:
    - Setting super_read_only=OFF

- id: mysql-lock-wait
  class: dependency
  pattern: Lock wait timeout exceeded; try restarting transaction
  cause: MySQL gave up on a query that waited too long for a lock. Another transaction holds the lock and has stayed open.
  fix: Find the blocking session in sys.innodb_lock_waits or information_schema.innodb_trx. Let it finish, or end it with KILL, which undoes its unsaved changes.
  matches:
    - "Error 1205 (HY000): Lock wait timeout exceeded; try restarting transaction"
  ignores:
    - innodb_lock_wait_timeout = 50

- id: mysql-deadlock
  class: code
  pattern: Deadlock found when trying to get lock
  cause: MySQL cancelled a transaction because two transactions each waited for a lock that the other held. In Galera, writes to the same row on two nodes give this error too.
  fix: Retry the cancelled transaction, and change the code to lock rows in the same order. SHOW ENGINE INNODB STATUS shows both queries.
  matches:
    - "Error 1213 (40001): Deadlock found when trying to get lock; try restarting transaction"
  ignores:
    - innodb_deadlock_detect = ON

- id: mysql-packet-too-large
  class: limit
  pattern:
    - packet bigger than 'max_allowed_packet'
    - Packet for query is too large
  cause: A query or a row is larger than MySQL's max_allowed_packet allows.
  fix: Raise max_allowed_packet on the server and reconnect the clients, or send smaller batches.
  matches:
    - Got a packet bigger than 'max_allowed_packet' bytes
    - "com.mysql.cj.jdbc.exceptions.PacketTooBigException: Packet for query is too large (5,526,600 > 4,194,304)."
  ignores:
    - max_allowed_packet=64M

- id: mysql-connection-dropped
  class: unreachable
  pattern:
    - (?:MySQL|\(2006, ['"]) ?server has gone away
    - Lost connection to (?:MySQL )?server during query
    - disconnected by the server because of inactivity
  vague: true
  cause: Its connection to MySQL was closed. Usually MySQL restarted, or a pooled connection sat idle for longer than wait_timeout.
  fix: Check whether MySQL restarted. If it did not, have the pool test each connection before use, or recycle it sooner than wait_timeout. In SQLAlchemy, set pool_pre_ping or pool_recycle. In HikariCP, set maxLifetime.
  matches:
    - "SQLSTATE[HY000]: General error: 2006 MySQL server has gone away"
    - (2013, 'Lost connection to MySQL server during query')
    - The client was disconnected by the server because of inactivity.
  ignores:
    - "mysqld: ready for connections."

- id: mysql-data-locked
  class: data
  pattern:
    - 'Unable to lock \S{0,100}ibdata1,? error: 11'
    - Can't lock aria control file
  cause: MySQL cannot lock its data files, because another server still uses the same volume. A rolling update of a Deployment starts the new pod before the old one stops.
  fix: Stop the other pod, and use a StatefulSet or strategy Recreate. Do not delete ibdata1, because it holds data.
  matches:
    - "[ERROR] [MY-012574] [InnoDB] Unable to lock ./ibdata1 error: 11"
    - "[ERROR] mariadbd: Can't lock aria control file '/var/lib/mysql/aria_log_control' for exclusive use, error: 11."
  ignores:
    - "InnoDB: Setting file './ibdata1' size to 12 MB."

- id: mysql-data-version-mismatch
  class: data
  pattern:
    - Invalid MySQL server (?:upgrade|downgrade)
    - Upgrade (?:after a crash is not supported|is not supported after a crash)
  cause: MySQL or MariaDB cannot open data from another version. The image skipped a release series, went back a version, or was upgraded after an unclean stop.
  fix: Pin the image to the version that last ran, start it and stop it cleanly. Then back up and upgrade one supported step at a time.
  matches:
    - "[ERROR] [MY-014060] [Server] Invalid MySQL server upgrade: Cannot upgrade from 80046 to 90500."
    - "[ERROR] InnoDB: Upgrade after a crash is not supported. The redo log was created with MariaDB 10.4.12."
  ignores:
    - Server upgrade from '80035' to '80036' completed.

- id: mysql-data-damaged
  class: data
  pattern:
    - Database page corruption on disk
    - InnoDB[:\]] Missing (?:MLOG|FILE)_CHECKPOINT
  cause: MySQL's InnoDB files are damaged, usually after a storage fault or an incomplete copy of the volume.
  fix: Take a copy of the volume first, then restore from a backup. With no backup, start with innodb_force_recovery=1 and dump the data; values of 4 and above can destroy data.
  matches:
    - "[ERROR] InnoDB: Database page corruption on disk or a failed file read of page [page id: space=0, page number=7]."
    - "[ERROR] InnoDB: Missing FILE_CHECKPOINT at 45102 between the checkpoint 45102 and the end 45114."
  ignores:
    - "InnoDB: Starting crash recovery from checkpoint LSN=45102"

- id: mysql-data-directory-not-empty
  class: config
  pattern: --initialize specified but the data directory has files in it
  cause: MySQL cannot create a new database, because its data directory holds other files. These are usually lost+found or the remains of a first start that was cut short.
  fix: Mount an empty subdirectory of the volume with subPath, or pass --ignore-db-dir=lost+found on MySQL 5.7. If you expected existing data, check the mount path first.
  matches:
    - "[ERROR] [MY-010457] [Server] --initialize specified but the data directory has files in it. Aborting."
  ignores:
    - Initializing database files

- id: mysql-root-password-unset
  class: config
  pattern: Database is uninitialized and password option is not specified
  cause: The MySQL or MariaDB image found no data and will not create a database without a root password.
  fix: Set MYSQL_ROOT_PASSWORD or MARIADB_ROOT_PASSWORD from a Secret. If you expected existing data, check the volume mount first.
  matches:
    - "[ERROR] [Entrypoint]: Database is uninitialized and password option is not specified"
  ignores:
    - Database is uninitialized and superuser password is not specified.

- id: mysql-replica-cannot-follow
  class: data
  pattern: Got fatal error 1236 from (?:master|source)
  cause: A MySQL replica cannot read the primary's binary log from where it stopped. The primary has usually removed that part of the log already.
  fix: Rebuild the replica from a fresh copy of the primary; this deletes the replica's data, so back up first. Raise binlog_expire_logs_seconds to keep the log longer.
  matches:
    - "Got fatal error 1236 from source when reading data from binary log: 'Could not find first log file name in binary log index file'"
  ignores:
    - "Replica I/O thread for channel '': connected to source"

- id: galera-unsafe-to-bootstrap
  class: data
  pattern: (?:may not be|is not) safe to bootstrap (?:the cluster from|form|from) this node
  cause: All Galera nodes stopped, and this one will not start the cluster because it may not have the newest data.
  fix: "Back up the volumes, and find the node with the highest seqno in grastate.dat or with mysqld --wsrep-recover. Set safe_to_bootstrap: 1 on that node only and start it first, because starting from another node loses the newest writes."
  matches:
    - "[ERROR] WSREP: It may not be safe to bootstrap the cluster from this node. It was not the last one to leave the cluster and may not contain all the updates."
  ignores:
    - "WSREP: Found saved state: 0c1d:42, safe_to_bootstrap: 1"

- id: galera-no-quorum
  class: dependency
  pattern:
    - WSREP has not yet prepared node for application use
    - failed to reach primary view
  cause: This Galera node is not part of a working majority, or is still catching up, so it refuses queries.
  fix: Bring the other nodes back, and check that ports 4567, 4568 and 4444 are open between them. If all nodes are down, bootstrap the cluster from the one with the newest data.
  matches:
    - "ERROR 1047 (08S01): WSREP has not yet prepared node for application use"
    - "[ERROR] WSREP: failed to open gcomm backend connection: 110: failed to reach primary view: 110 (Connection timed out)"
  ignores:
    - "WSREP: Synchronized with group, ready for connections"

- id: mysql-health-check-connection
  class: harmless
  pattern: "Aborted connection \\d{1,12} to db: 'unconnected' user: 'unauthenticated' host: '[^']{1,200}' \\(This connection closed normally without authentication\\)"
  cause: Something opened a connection to MariaDB and closed it without logging in, as TCP health checks do.
  fix: Use mariadb-admin ping as the probe, or set log_warnings=1, to silence it.
  matches:
    - "[Warning] Aborted connection 12 to db: 'unconnected' user: 'unauthenticated' host: '10.0.0.1' (This connection closed normally without authentication)"
  ignores:
    - "Aborted connection 12 to db: 'unconnected' user: 'unauthenticated' host: '10.0.0.1' (Too many connections)"

- id: mysql-routine-warnings
  class: harmless
  pattern:
    - "mbind: Operation not permitted"
    - Using a password on the command line interface can be insecure
    - CA certificate ca\.pem is self signed
    - Insecure configuration for --pid-file
  unless: \berror\b|denied
  cause: MySQL prints this advice in most containers, and it keeps working as normal.
  fix: Nothing needs to be done.
  matches:
    - "mbind: Operation not permitted"
    - "mysqladmin: [Warning] Using a password on the command line interface can be insecure."
    - "[Warning] [MY-010068] [Server] CA certificate ca.pem is self signed."
    - "[Warning] [MY-011810] [Server] Insecure configuration for --pid-file: Location '/var/run/mysqld' in the path is accessible to all OS users."
  ignores:
    - |-
      mysql: [Warning] Using a password on the command line interface can be insecure.
      ERROR 2002 (HY000): Can't connect to local MySQL server
