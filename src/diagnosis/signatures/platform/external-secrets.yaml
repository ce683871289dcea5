# Most messages were checked against those of external-secrets/external-secrets.
- id: external-secrets-namespace-denied
  class: permission
  pattern: using cluster store \\?"(?<store>[^"\\]{1,253})\\?" is not allowed from namespace
  cause: The conditions of the ClusterSecretStore {store} do not allow this namespace to use it.
  fix: Add the namespace to spec.conditions on {store}, or give it the label that the namespaceSelector there expects.
  matches:
    - 'using cluster store "vault" is not allowed from namespace "shop": denied by spec.condition'
  ignores:
    - using cluster store "vault"

- id: vault-agent-secret-missing
  class: config
  pattern: no secret exists at (?<secret>[\w./-]{1,200})
  cause: Vault Agent finds nothing at {secret}, so it cannot render its template and the pod waits. The path is wrong, or it lacks the data/ part that KV version 2 needs.
  fix: Check the path with `vault kv get`, and correct it in the vault.hashicorp.com/agent-inject-secret annotation and its template.
  matches:
    - '(view) vault.read(secret/data/db): no secret exists at secret/data/db (retry attempt 1 after "250ms")'
  ignores:
    - (runner) rendered "(dynamic)" => "/vault/secrets/db"

- id: external-secrets-store-missing
  class: config
  pattern: could not get (?<kind>(?:Cluster)?SecretStore) \\?"(?<name>[^"\\]{1,300})\\?".{0,200}not found
  cause: The {kind} {name} does not exist, so External Secrets cannot fetch the values.
  fix: Correct the name and kind in secretStoreRef. The kind is SecretStore unless you set it, and such a store must be in the same namespace.
  matches:
    - could not get ClusterSecretStore "vault", ClusterSecretStore.external-secrets.io "vault" not found
  ignores:
    - SecretStore "vault" validated

- id: external-secrets-remote-missing
  class: config
  pattern:
    - (?:error (?:processing|retrieving)|UpdateFailed).{0,300}Secret does not exist
    - Secrets Manager can't find the specified secret
  cause: The secret that it asks for does not exist at the provider. The name or path is wrong, or it is in another account or region.
  fix: Create the secret at the provider, or correct its name, which is remoteRef.key in an ExternalSecret. Check the store's region, project or path too.
  matches:
    - "error processing spec.data[0] (key: prod/db), err: Secret does not exist"
    - "ResourceNotFoundException: Secrets Manager can't find the specified secret."
  ignores:
    - Issuing certificate as Secret does not exist

- id: external-secrets-property-missing
  class: config
  pattern:
    - key (?<key>[\w./-]{1,200}) does not exist in secret \S
    - 'cannot find secret data for key: \\?"(?<key>[^"\\]{1,300})\\?"'
  cause: The secret exists at the provider, but it has no field named {key}.
  fix: Correct remoteRef.property, or add the field to the secret at the provider.
  matches:
    - "error processing spec.data[0] (key: prod/db), err: key password does not exist in secret prod/db"
    - 'cannot find secret data for key: "password"'
  ignores:
    - key password exists in secret prod/db

- id: external-secrets-ownership
  class: config
  pattern: (?:target|secret) is (?:already )?owned by another ExternalSecret
  cause: Two ExternalSecrets write to the same Secret, and only one can own it.
  fix: Give each one its own target.name, or set target.creationPolicy to Merge on the second.
  matches:
    - "SecretOwnedByOther: target is owned by another ExternalSecret"
  ignores:
    - secret is owned by this ExternalSecret

- id: external-secrets-store-not-ready
  class: config
  pattern: SecretStore \\?"?[\w.-]{1,253}\\?"? is not ready|InvalidProviderConfig|unable to validate store
  vague: true
  cause: The secret store cannot connect or sign in to its provider, so the Secrets that use it are not updated.
  fix: Run `kubectl describe` on the store, and check its address and auth settings. In a ClusterSecretStore, each reference to a Secret or ServiceAccount needs a namespace.
  matches:
    - 'error processing spec.dataFrom[0].extract, err: ClusterSecretStore "vault" is not ready'
    - "InvalidProviderConfig: unable to create client"
  ignores:
    - "Valid: store validated"

- id: external-secrets-sync-failed
  class: upstream
  pattern: could not get secret data from provider|SecretSyncedError
  vague: true
  cause: External Secrets could not sync the values from the provider, so the Secret is missing or out of date.
  fix: Run `kubectl describe externalsecret` and read the UpdateFailed event, which gives the reason.
  matches:
    - "SecretSyncedError: could not get secret data from provider"
  ignores:
    - "SecretSynced: secret synced"

- id: sealed-secrets-cannot-decrypt
  class: credentials
  pattern: no key could decrypt secret
  cause: Sealed Secrets cannot decrypt the value. It was sealed for another name, namespace or cluster, or the controller has lost its old key.
  fix: Seal the value again with `kubeseal` for this cluster, name and namespace. After a cluster rebuild, restore the old sealing keys and restart the controller.
  matches:
    - "Failed to unseal: no key could decrypt secret (password)"
  ignores:
    - SealedSecret unsealed successfully

- id: sealed-secrets-not-managed
  class: config
  pattern: already exists and is not managed by SealedSecret
  cause: A Secret with this name already exists, and Sealed Secrets does not overwrite one that it did not create.
  fix: Add the annotation sealedsecrets.bitnami.com/managed with the value "true" to the Secret, or delete the Secret. Then restart the controller so that it tries again.
  matches:
    - 'failed update: Resource "db" already exists and is not managed by SealedSecret'
  ignores:
    - Secret is managed by SealedSecret
