# Most messages were checked against those of PostgreSQL, MySQL, SQLAlchemy, HikariCP, Hibernate and Prisma.
- id: sql-value-too-long
  class: data
  pattern: value too long for type character|Data too long for column|String or binary data would be truncated|ORA-12899\b
  cause: It writes a string that is longer than the database column allows.
  fix: Widen the column or make it a text type with a migration, or check the value's length before writing.
  matches:
    - "ERROR: value too long for type character varying(255)"
  ignores:
    - line too long

- id: sql-required-column-empty
  class: data
  pattern:
    - null value in column \\?"(?<column>\w{1,70})\\?".{0,100}violates not-null constraint
    - Field '\w{1,64}' doesn't have a default value|Column '\w{1,64}' cannot be null|Cannot insert the value NULL into column
  vague: true
  cause: It writes a row with no value for {column|a column}, which is NOT NULL. Often a migration added the column and this version of the code does not fill it.
  fix: Deploy the code that matches the schema, or give the column a default or allow NULL.
  matches:
    - 'ERROR: null value in column "tenant_id" of relation "orders" violates not-null constraint'
    - Field 'x' doesn't have a default value
  ignores:
    - added not-null constraint

- id: sql-foreign-key
  class: data
  pattern: violates foreign key constraint|a foreign key constraint fails|conflicted with the (?:FOREIGN KEY|REFERENCE) constraint
  vague: true
  cause: "The database refused a change that breaks a foreign key: the parent row is missing, or a row being deleted is still referred to."
  fix: Write parent rows before their children and remove them after, in one transaction, and repair any orphaned rows.
  matches:
    - 'ERROR: insert or update on table "orders" violates foreign key constraint "fk_user"'
  ignores:
    - adding foreign key constraint fk_user

- id: sql-duplicate-key
  class: data
  pattern: Duplicate entry '.{0,200}' for key|E11000 duplicate key error|Cannot insert duplicate key|ORA-00001\b|Unique constraint failed on the
  vague: true
  cause: The database refused a record that breaks a unique index. The same record is written twice, usually after a retry, a redelivered message or a race between replicas.
  fix: Make the write idempotent with an upsert, or handle the duplicate as already done.
  matches:
    - "E11000 duplicate key error collection: app.users index: email_1 dup key"
  ignores:
    - skipping duplicate entry in list

- id: sql-too-many-parameters
  class: code
  pattern: out-of-range integer as a 2-byte value|can have at most 65.?535 parameters|extended protocol limited to 65535 parameters|number of query arguments cannot exceed 32767|Prepared statement contains too many placeholders|maximum of 2100 parameters|too many SQL variables|ORA-01795\b
  cause: One SQL statement has more bind parameters than the database allows, usually an IN list or a bulk insert that grew with the data.
  fix: Split the statement into batches, or pass the values as one array or a temporary table.
  matches:
    - "Tried to send an out-of-range integer as a 2-byte value: 40000"
  ignores:
    - query has 3 parameters

- id: sql-connection-used-concurrently
  class: code
  pattern: "cannot perform operation: another operation is in progress|A second operation (?:was )?started on this context|Commands out of sync; you can't run this command now|There is already an open DataReader associated|A command is already in progress:|: conn busy\\b"
  cause: It starts a query on a database connection that is still busy with another, because tasks or threads share it or a result was not read to the end.
  fix: Give each task its own connection, session or DbContext from the pool, await every query, and close each result.
  matches:
    - "asyncpg.exceptions._base.InterfaceError: cannot perform operation: another operation is in progress"
  ignores:
    - "helm: another operation (install/upgrade/rollback) is in progress"

- id: sql-pool-checkout-timeout
  class: wedged
  pattern: "SequelizeConnectionAcquireTimeoutError|Error: timeout exceeded when trying to connect|connection not available and request was dropped from queue|Timed out while checking out a connection from connection pool|MongoWaitQueueFullException|couldn't get a connection after [\\d.]{1,8} sec"
  vague: true
  cause: It got no database connection from its pool in time. The pool is exhausted by slow queries or leaked connections, or the database does not answer.
  fix: Check the database for slow queries, and release every connection after use. Raise the pool's size (max, pool_size or maxPoolSize) if the database has room.
  matches:
    - "SequelizeConnectionAcquireTimeoutError: Operation timeout"
  ignores:
    - connection acquired from pool

- id: sql-bad-connection
  class: unreachable
  pattern: 'driver: bad connection|ORA-0311[34]\b|ORA-03135\b|DPY-4011\b|Error:? P1017|Server has closed the connection\.'
  vague: true
  cause: Its database connection was already closed when it used it. The server restarted, or an idle timeout in the server or a proxy left stale connections in the pool.
  fix: Check whether the database restarted. Keep the pool's connection lifetime below the idle timeout (SetConnMaxLifetime in Go), and test connections before use.
  matches:
    - "query failed: driver: bad connection"
  ignores:
    - "driver: connected"

- id: sql-optimistic-lock
  class: data
  pattern: OptimisticLockingFailureException|StaleObjectStateException|Row was updated or deleted by another transaction|ActiveRecord::StaleObjectError|DbUpdateConcurrencyException|StaleDataError
  vague: true
  cause: Its update failed an optimistic locking check, because another request or replica changed or deleted the row first.
  fix: Reload the row and retry the update, or lock it with SELECT ... FOR UPDATE where conflicts are common.
  matches:
    - "ObjectOptimisticLockingFailureException: Row was updated or deleted by another transaction"
  ignores:
    - optimistic locking is enabled

- id: sqlalchemy-pending-rollback
  class: code
  pattern: PendingRollbackError|Can't reconnect until invalid transaction is rolled back
  vague: true
  cause: It keeps using a SQLAlchemy session whose transaction failed earlier and was never rolled back.
  fix: Use a new session for each request or task, call session.rollback() after an error, and set pool_pre_ping=True. A restart clears it for now.
  matches:
    - "sqlalchemy.exc.PendingRollbackError: Can't reconnect until invalid transaction is rolled back."
  ignores:
    - INFO sqlalchemy.engine.Engine ROLLBACK

- id: prisma-transaction-expired
  class: config
  pattern: "cannot be executed on an expired transaction|Transaction API error: Unable to start a transaction in the given time"
  cause: A Prisma interactive transaction ran past its timeout (5 seconds by default), or waited too long for a connection.
  fix: Move slow work out of the transaction, or raise timeout and maxWait in $transaction.
  matches:
    - "Transaction API error: Transaction already closed: A query cannot be executed on an expired transaction."
  ignores:
    - prisma:query COMMIT

- id: hibernate-schema-drift
  class: data
  pattern: "Schema[- ]validation: (?<problem>missing (?:column|table|sequence)|wrong column type)"
  cause: Hibernate found that the database schema does not match its entities ({problem}). A migration has not run, or it uses the wrong schema.
  fix: Run the Flyway or Liquibase migration for this version, or roll back the code. Check hibernate.default_schema too.
  matches:
    - "Schema-validation: missing column [foo] in table [bar]"
  ignores:
    - Schema validation passed

- id: hibernate-lazy-load
  class: code
  pattern: LazyInitializationException
  cause: It reads a lazily loaded Hibernate association after the session has closed.
  fix: Load the association with JOIN FETCH or @EntityGraph, or read it inside a @Transactional method.
  matches:
    - "org.hibernate.LazyInitializationException: could not initialize proxy - no Session"
  ignores:
    - lazy initialization is enabled

- id: hikari-connection-leak
  class: code
  pattern: Connection leak detection triggered for|Apparent connection leak detected
  vague: true
  cause: It held a HikariCP connection for longer than leakDetectionThreshold. That is a connection leak or a very long transaction.
  fix: Close the connection with try-with-resources in the code that the stack trace names, or shorten the transaction.
  matches:
    - Connection leak detection triggered for conn0 on thread http-nio-1, stack trace follows
  ignores:
    - Previously reported leaked connection conn0 was returned to the pool (unleaked)

- id: hikari-clock-leap
  class: overloaded
  pattern: Thread starvation or clock leap detected
  vague: true
  cause: HikariCP's timer ran very late, so the JVM was paused by garbage collection or CPU throttling, or the clock jumped.
  fix: Check the garbage collection pauses and CPU throttling, and raise the heap size or the CPU limit.
  matches:
    - HikariPool-1 - Thread starvation or clock leap detected (housekeeper delta=1m2s).
  ignores:
    - HikariPool-1 - Start completed.

- id: npgsql-datetime-kind
  class: code
  pattern: Cannot write DateTime with Kind=\w{1,12} to PostgreSQL type
  cause: Since version 6, Npgsql writes only UTC DateTime values to timestamptz columns, and only non-UTC values to timestamp columns.
  fix: Use DateTime.UtcNow or DateTime.SpecifyKind to match the column, or set the Npgsql.EnableLegacyTimestampBehavior switch.
  matches:
    - Cannot write DateTime with Kind=Unspecified to PostgreSQL type 'timestamp with time zone', only UTC is supported
  ignores:
    - DateTime Kind=Utc
