# Most messages were checked against those of MongoDB 8, its Python, Java, Go and Node.js drivers, and Mongoose.
- id: mongodb-cursor-expired
  class: code
  pattern: cursor id \d{1,22} not found|CursorNotFound
  cause: MongoDB no longer has its cursor, usually because more than 10 minutes passed between two batches.
  fix: Lower batchSize so that it fetches more often, or page by _id with separate queries.
  matches:
    - "MongoServerError: cursor id 123 not found"
  ignores:
    - cursor id 123 opened

- id: mongodb-sort-memory
  class: dependency
  pattern: Sort exceeded memory limit of|Sort operation used more than the maximum|QueryExceededMemoryLimitNoDiskUseAllowed
  cause: MongoDB stopped a query whose in-memory sort or grouping passed its memory limit.
  fix: Add an index that covers the sort, or set allowDiskUse to true.
  matches:
    - Sort exceeded memory limit of 104857600 bytes, but did not opt in to external sorting.
  ignores:
    - sort used index email_1

- id: mongodb-resume-point-lost
  class: data
  pattern: resume point may no longer be in the oplog|ChangeStreamHistoryLost
  cause: Its change stream's resume token is older than the MongoDB oplog, so the changes in between are gone.
  fix: Discard the saved resume token and sync the data again. Enlarge the oplog with replSetResizeOplog.
  matches:
    - Resume of change stream was not possible, as the resume point may no longer be in the oplog.
  ignores:
    - Resuming change stream

- id: mongodb-document-too-large
  class: data
  pattern: 'BSONObj size: \d{1,12} .{0,20}is invalid|BSONObjectTooLarge|document after update is larger than 16777216|BSON document too large'
  cause: A document or result is over MongoDB's 16 MB limit, often because an array grows without bound.
  fix: Split the array into separate documents, or keep large content in GridFS or object storage.
  matches:
    - "BSONObj size: 17000000 (0x1036640) is invalid. Size must be between 0 and 16793600(16MB)"
  ignores:
    - "maxBsonObjectSize: 16777216"

- id: mongodb-needs-replica-set
  class: config
  pattern: Transaction numbers are only allowed on a replica set member|\$changeStream stage is only supported on replica sets|Retryable writes are not supported|does not support retryable writes
  cause: It uses transactions, change streams or retryable writes, which a standalone MongoDB and some compatible services do not offer.
  fix: Run MongoDB with --replSet and call rs.initiate(). For retryable writes, add retryWrites=false to the connection string.
  matches:
    - Transaction numbers are only allowed on a replica set member or mongos
  ignores:
    - retryWrites=true

- id: mongoose-not-connected
  class: unreachable
  pattern: buffering timed out after \d{1,7}ms
  vague: true
  cause: Mongoose has no connection to MongoDB, so its queries wait in a buffer and time out.
  fix: Await mongoose.connect before serving and log its error, then check the URI and that MongoDB can be reached.
  matches:
    - "MongooseError: Operation `users.findOne()` buffering timed out after 10000ms"
  ignores:
    - bufferCommands is true

- id: mongodb-needs-avx
  class: code
  pattern:
    - MongoDB 5\.0\+ requires (?:a CPU with AVX support|ARMv8\.2-A)
    - Illegal instruction.{0,100}\bmongod\b
  cause: "MongoDB 5.0 and later need CPU features that this node lacks: AVX on x86, or ARMv8.2-A on ARM. Virtual machines often hide them."
  fix: Move the pod to a node with a newer CPU, or set the virtual machine's CPU type to host.
  matches:
    - "WARNING: MongoDB 5.0+ requires a CPU with AVX support, and your current system does not appear to have that!"
    - "/entrypoint.sh: line 12:    27 Illegal instruction     (core dumped) mongod --config /etc/mongod.conf"
  ignores:
    - MongoDB starting

- id: mongodb-login-failed
  class: credentials
  pattern:
    - '(?:Mongo\w{0,20}Error|OperationFailure): (?:bad auth ?: )?Authentication failed'
    - Exception authenticating MongoCredential|unable to authenticate using mechanism \\?"SCRAM
    - "SCRAM authentication failed, storedKey mismatch|UserNotFound: Could not find user"
  cause: MongoDB rejects the login. The password is wrong, or authSource names the wrong database; a password changed in the Secret after the first start is not applied.
  fix: Set authSource to the database where the user was created, often admin. Then make the passwords match, with db.changeUserPassword() if needed.
  matches:
    - "MongoServerError: Authentication failed."
    - "com.mongodb.MongoSecurityException: Exception authenticating MongoCredential{mechanism=SCRAM-SHA-256, userName='shop', source='admin'}"
    - 'Authentication failed result="AuthenticationFailed: SCRAM authentication failed, storedKey mismatch"'
  ignores:
    - Successfully authenticated

- id: mongodb-not-authorized
  class: permission
  pattern:
    - not authorized on (?<database>[\w-]{1,64}) to execute command
    - (?:Mongo\w{0,30}|OperationFailure|\(Unauthorized\)).{0,100}command \w{1,40} requires authentication
  cause: MongoDB refuses a command because the client has not logged in or lacks a role on {database|the database}.
  fix: Put the user and password in the connection string, and give the user the role with db.grantRolesToUser().
  matches:
    - 'MongoServerError: not authorized on shop to execute command { find: "orders" }'
    - "MongoServerError: command find requires authentication"
  ignores:
    - Authorization is enabled

- id: mongodb-not-primary
  class: dependency
  pattern: 'NotWritablePrimary|NotPrimaryNoSecondaryOk|MongoNotPrimaryException|NotPrimaryError|Mongo\w{0,20}Error: not (?:primary|master)|not master and slaveOk=false'
  cause: The MongoDB member that the client talks to is not the primary. A failover took place, or the client connects to one member directly.
  fix: List all members and add replicaSet to the connection string, and remove directConnection=true.
  matches:
    - "MongoServerError: not primary"
  ignores:
    - Transition to primary complete; database writes are now permitted

- id: mongodb-no-primary
  class: dependency
  pattern:
    - ReplicaSetNoPrimary|No primary available for writes|No replica set members match selector .Primary
    - Can't see a majority of the set, relinquishing primary
  cause: The MongoDB replica set has no primary that can be reached. Most members are down, or their names in the replica set do not work from the client.
  fix: Run rs.status() and bring back a majority of the members. Check that the client can reach each host name in rs.conf().
  matches:
    - "server selection error: server selection timeout, current topology: { Type: ReplicaSetNoPrimary, Servers: [] }"
    - Can't see a majority of the set, relinquishing primary
  ignores:
    - "Type: ReplicaSetWithPrimary"

- id: mongodb-not-in-replica-set
  class: config
  pattern: replica set config is invalid or we are not a member of it|Locally stored replica set configuration does not have a valid entry for the current node
  cause: This MongoDB server does not find its own host name in the replica set's configuration. The pod, Service or namespace name has usually changed.
  fix: Restore the old names, or correct the members with rs.reconfig(). Back up before you use force, because it can undo recent writes.
  matches:
    - "InvalidReplicaSetConfig: Our replica set config is invalid or we are not a member of it"
  ignores:
    - Found self in config

- id: mongodb-data-version-mismatch
  class: data
  pattern:
    - Invalid (?:value for )?featureCompatibilityVersion|Found an invalid featureCompatibilityVersion document|Wrong mongod version
    - This version of MongoDB is too recent to start up on the existing data files
  cause: MongoDB cannot open data from a version that is too far from its own. It must be upgraded one major version at a time.
  fix: Pin the image to the version that last ran, and back up. Then upgrade step by step, and run setFeatureCompatibilityVersion after each step.
  matches:
    - 'Wrong mongod version error="UPGRADE PROBLEM: Found an invalid featureCompatibilityVersion document"'
    - This version of MongoDB is too recent to start up on the existing data files. Try MongoDB 4.2 or earlier.
  ignores:
    - Setting featureCompatibilityVersion to 7.0

- id: mongodb-data-locked
  class: data
  pattern: DBPathInUse|Another mongod instance is already running on the
  cause: Another MongoDB process holds the lock on this data directory. A rolling update of a Deployment starts the new pod before the old one stops.
  fix: Stop the other pod, and use a StatefulSet or strategy Recreate. Do not delete mongod.lock while another server runs.
  matches:
    - "DBPathInUse: Unable to lock the lock file: /data/db/mongod.lock (Resource temporarily unavailable). Another mongod instance is already running on the /data/db directory"
  ignores:
    - Detected unclean shutdown - Lock file is not empty

- id: mongodb-data-damaged
  class: data
  pattern: "WiredTiger metadata corruption detected|WT_TRY_SALVAGE: database corruption detected"
  cause: MongoDB's WiredTiger files are damaged, usually after a storage fault or an incomplete copy.
  fix: Take a copy of the volume first, then restore from a backup or sync this member again from a healthy one. Use mongod --repair only as a last resort, because it deletes what it cannot read.
  matches:
    - "WiredTiger error: WT_TRY_SALVAGE: database corruption detected"
  ignores:
    - WiredTiger opened

- id: mongodb-key-file-mode
  class: permission
  pattern: permissions on (?<path>/\S{1,200}) are too open
  also: \bACCESS\b|Read security file failed|mongo
  cause: MongoDB will not use the key file {path}, because other users can read it.
  fix: Copy the key to an emptyDir in an init container, make the MongoDB user its owner, and set its mode to 0400.
  matches:
    - 'Read security file failed error="InvalidPath: permissions on /etc/mongo/keyfile are too open"'
  ignores:
    - Permissions 0644 for '/root/.ssh/id_rsa' are too open.

- id: mongodb-member-too-stale
  class: data
  pattern: too stale to (?:catch up|use .{1,100} as a sync source)
  cause: This MongoDB member was behind for longer than the oplog reaches back, so it cannot catch up.
  fix: Back up and check the primary, then empty this member's data directory, which deletes its copy and starts a full sync. Enlarge the oplog with replSetResizeOplog.
  matches:
    - Too stale to catch up. Entering maintenance mode.
  ignores:
    - Initial sync done

- id: mongodb-driver-version
  class: code
  pattern:
    - reports (?:maximum |minimum )?wire version \d{1,3}, but this version of
    - Unsupported OP_QUERY command
  cause: The MongoDB driver and the server are too many versions apart to work together.
  fix: Upgrade the older of the two, or roll back the one that just changed.
  matches:
    - Server at mongo.example.com:27017 reports maximum wire version 6, but this version of the Node.js Driver requires at least 8 (MongoDB 4.2)
    - "Unsupported OP_QUERY command: find. The client driver may require an upgrade."
  ignores:
    - Initialized wire specification

- id: mongodb-startup-advice
  class: harmless
  pattern:
    - Using the XFS filesystem is strongly recommended with the WiredTiger
    - /sys/kernel/mm/transparent_hugepage/(?:enabled|defrag) is 'always'
  cause: MongoDB prints this tuning advice at start on most nodes, and it works without the change.
  fix: Nothing needs to be done.
  matches:
    - Using the XFS filesystem is strongly recommended with the WiredTiger storage engine.
    - /sys/kernel/mm/transparent_hugepage/enabled is 'always'. We suggest setting it to 'never'
  ignores:
    - "WiredTiger error (28): No space left on device"
