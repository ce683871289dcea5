# Most messages were checked against those of Flyway, Liquibase, Alembic, Django, Active Record, Prisma, Knex and golang-migrate.
- id: flyway-checksum-mismatch
  class: data
  pattern: Migration checksum mismatch for migration (?:version )?(?<version>\w[\w.]{0,60})
  cause: Flyway found that migration {version} was edited after it had been applied.
  fix: Restore the original file and put the change in a new migration. If the edit does not change the schema, run flyway repair.
  matches:
    - |-
      Validate failed: Migrations have failed validation
      Migration checksum mismatch for migration version 12
  ignores:
    - Successfully validated 12 migrations

- id: flyway-failed-migration
  class: data
  pattern:
    - Detected failed migration to version (?<version>[\w.]{1,60})
    - contains a failed migration to version (?<version>[\w.]{1,60})
  cause: Flyway will not go on because migration {version} failed earlier and may be half applied.
  fix: Back up the database, undo what the migration already did, and correct it. Then run flyway repair and deploy again.
  matches:
    - Detected failed migration to version 12 (add orders). Please remove any half-completed changes then run repair to fix the schema history.
    - Schema `shop` contains a failed migration to version 12 !
  ignores:
    - Migrating schema "public" to version "12 - add orders"

- id: flyway-history-differs
  class: data
  pattern: Detected (?:applied migration not resolved locally|resolved migration not applied to database)
  cause: Flyway's history in the database does not match the migrations in this image. The image is older or from another branch, or a migration was added with a lower number.
  fix: Deploy an image that has all applied migrations. For one that was added late, give it a higher number or set outOfOrder=true.
  matches:
    - "Detected applied migration not resolved locally: 14."
  ignores:
    - Schema "public" is up to date. No migration necessary.

- id: flyway-no-history-table
  class: config
  pattern: Found non-empty schema.{1,200}(?:but no|without) (?:schema history|metadata) table
  cause: Flyway found tables in the schema but no history of its own, so it does not know which migrations to run.
  fix: Check that this is the right database. Then run flyway baseline with baselineVersion set to the version that the schema already has.
  matches:
    - Found non-empty schema(s) "public" but no schema history table. Use baseline() or set baselineOnMigrate to true to initialize the schema history table.
  ignores:
    - Creating Schema History table "public"."flyway_schema_history"

- id: liquibase-lock
  class: data
  pattern: Could not acquire change log lock|Waiting for changelog lock
  cause: Liquibase cannot get its migration lock. Another pod is migrating, or one was killed during a migration and left the lock set.
  fix: Make sure that no migration is running, then run liquibase release-locks or clear LOCKED in DATABASECHANGELOGLOCK. Run migrations in a Job so that probes cannot kill them.
  matches:
    - "liquibase.exception.LockException: Could not acquire change log lock.  Currently locked by api-7d9f (10.0.3.7)"
  ignores:
    - Successfully acquired change log lock

- id: liquibase-checksum-mismatch
  class: data
  pattern: \d change ?sets? check ?sum
  cause: Liquibase found that a changeset was edited after it had been applied.
  fix: Restore the original changeset and put the change in a new one. If the edit does not change the schema, add the new checksum as validCheckSum.
  matches:
    - |-
      liquibase.exception.ValidationFailedException: Validation Failed:
           1 changesets check sum
                db/changelog.xml::12::team was: 9:ab but is now: 9:cd
  ignores:
    - Clearing database change log checksums

- id: alembic-unknown-revision
  class: data
  pattern: Can't locate revision identified by '(?<revision>[^']{1,200})'
  cause: The database is at Alembic revision {revision}, which this image does not have. The image is usually older than the database, as after a rollback.
  fix: Deploy an image that has this revision. To go back, back up and run alembic downgrade from the newer image first, which can delete data.
  matches:
    - "FAILED: Can't locate revision identified by 'ae1027a6acf'"
  ignores:
    - Running upgrade 1975ea83b712 -> ae1027a6acf

- id: alembic-multiple-heads
  class: code
  pattern: Multiple head revisions are present
  cause: Two branches each added an Alembic migration, so there is no single latest one.
  fix: Run alembic merge heads, commit the new file and build the image again.
  matches:
    - "FAILED: Multiple head revisions are present for given argument 'head'"
  ignores:
    - ae1027a6acf (head)

- id: django-conflicting-migrations
  class: code
  pattern: Conflicting migrations detected; multiple leaf nodes
  cause: Two branches each added a Django migration to the same app, so there is no single latest one.
  fix: Run python manage.py makemigrations --merge, commit the new file and build the image again.
  matches:
    - "CommandError: Conflicting migrations detected; multiple leaf nodes in the migration graph: (0012_a, 0012_b in orders)."
  ignores:
    - No migrations to apply.

- id: django-inconsistent-history
  class: data
  pattern: Migration (?<first>[\w.]{1,200}) is applied before its dependency (?<second>[\w.]{1,200})
  cause: Django's history shows {first} as applied, but not {second}, which must come before it. Migrations were reordered, or a custom user model was added late.
  fix: Restore the earlier order of the migrations. Otherwise back up, apply the changes of {second} by hand, and record it in the django_migrations table.
  matches:
    - "InconsistentMigrationHistory: Migration admin.0001_initial is applied before its dependency users.0001_initial on database 'default'."
  ignores:
    - Applying admin.0001_initial... OK

- id: migrations-pending
  class: data
  pattern:
    - PendingMigrationError|Migrations are pending\. To resolve this issue
    - You have \d{1,4} unapplied migration\(s\)
  cause: The code has Rails or Django migrations that have not been applied to the database.
  fix: Run bin/rails db:migrate or python manage.py migrate with this image, best in a Job before the rollout.
  matches:
    - "ActiveRecord::PendingMigrationError: Migrations are pending. To resolve this issue, run: bin/rails db:migrate"
    - "You have 3 unapplied migration(s). Your project may not work properly until you apply the migrations for app(s): orders."
  ignores:
    - No migrations to apply.

- id: migrations-concurrent
  class: data
  pattern:
    - ConcurrentMigrationError|Cannot run migrations because another migration process is currently running
    - Timed out trying to acquire a postgres advisory lock
  cause: Another database session holds the migration lock. Several pods migrate at once, or a connection pooler has kept an old lock open.
  fix: Run migrations from one Job, connected straight to the database and not through PgBouncer. On PostgreSQL, pg_locks shows which session holds the lock.
  matches:
    - "ActiveRecord::ConcurrentMigrationError: Cannot run migrations because another migration process is currently running."
    - |-
      Error: P1002
      Timed out trying to acquire a postgres advisory lock (SELECT pg_advisory_lock(72707369)).
  ignores:
    - Acquired advisory lock

- id: prisma-failed-migration
  class: data
  pattern: migrate found failed migrations in the target database|A migration failed to apply\. New migrations cannot be applied
  cause: A Prisma migration failed and may be half applied, so Prisma applies no more.
  fix: Back up, and read the error in the logs column of _prisma_migrations. Undo or finish the migration by hand, then run prisma migrate resolve with --rolled-back or --applied.
  matches:
    - |-
      Error: P3009
      migrate found failed migrations in the target database, new migrations will not be applied.
  ignores:
    - No pending migrations to apply.

- id: prisma-schema-behind
  class: data
  pattern: The (?<kind>table|column) `(?<name>[^`]{1,200})` does not exist in the current database
  cause: Prisma expects the {kind} {name}, which the database does not have. The migrations of this release have usually not run.
  fix: Run prisma migrate deploy with this image, and check that DATABASE_URL names the right database.
  matches:
    - The table `public.User` does not exist in the current database.
  ignores:
    - All migrations have been successfully applied.

- id: golang-migrate-dirty
  class: data
  pattern: Dirty database version (?<version>\d{1,20})
  cause: Migration {version} failed or was cut short, so golang-migrate marked the database as dirty and will not go on.
  fix: Back up, then finish or undo migration {version} by hand. Run migrate force with the last version that is fully applied, and deploy again.
  matches:
    - "error: Dirty database version 12. Fix and force version."
  ignores:
    - "version 12, dirty: false"

- id: migrations-file-missing
  class: data
  pattern:
    - no migration found for version \d
    - The migration directory is corrupt, the following files are missing
  cause: The database has had a migration that golang-migrate or Knex cannot find in this image. The image is older than the database, or a file was renamed.
  fix: Deploy an image that has all applied migration files under their original names.
  matches:
    - "error: no migration found for version 14: read down for version 14 .: file does not exist"
    - "Error: The migration directory is corrupt, the following files are missing: 20240101_orders.js"
  ignores:
    - Already up to date

- id: knex-lock
  class: data
  pattern: Migration table is already locked
  cause: Knex cannot get its migration lock. Another pod is migrating, or one was killed during a migration and left the lock set.
  fix: Make sure that no migration is running, then run knex migrate:unlock.
  matches:
    - "MigrationLocked: Migration table is already locked"
  ignores:
    - "Batch 3 run: 2 migrations"

- id: efcore-pending-model-changes
  class: code
  pattern: The model for context '(?<context>[^']{1,200})' has pending changes
  cause: The Entity Framework Core model {context} has changes that no migration covers. Since version 9, this stops the migration.
  fix: Run dotnet ef migrations add and build the image again. If it comes back, remove changing values such as DateTime.Now from HasData.
  matches:
    - "System.InvalidOperationException: The model for context 'ShopContext' has pending changes. Add a new migration before updating the database."
  ignores:
    - No migrations were applied. The database is already up to date.
