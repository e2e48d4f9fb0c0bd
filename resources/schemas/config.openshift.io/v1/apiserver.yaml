about: Settings that the cluster's API servers share. Only the object named cluster counts.

fields:
  spec: {is: object, required: true}
  spec.additionalCORSAllowedOrigins: {is: list}
  spec.additionalCORSAllowedOrigins[]: {is: text}
  spec.audit: {is: object, default: {profile: Default}}
  spec.audit.customRules: {is: list, unique: [group]}
  spec.audit.customRules[]: {is: object}
  spec.audit.customRules[].group: {is: text, required: true, min: 1}
  spec.audit.customRules[].profile:
    is: text
    required: true
    values: [Default, WriteRequestBodies, AllRequestBodies, None]
  spec.audit.profile: {is: text, default: Default, values: [Default, WriteRequestBodies, AllRequestBodies, None]}
  spec.clientCA: {is: object}
  spec.clientCA.name: {is: text, required: true}
  spec.encryption: {is: object}
  spec.encryption.type: {is: text, values: ["", identity, aescbc, aesgcm]}
  spec.servingCerts: {is: object}
  spec.servingCerts.namedCertificates: {is: list}
  spec.servingCerts.namedCertificates[]: {is: object}
  spec.servingCerts.namedCertificates[].names: {is: list}
  spec.servingCerts.namedCertificates[].names[]: {is: text}
  spec.servingCerts.namedCertificates[].servingCertificate: {is: object}
  spec.servingCerts.namedCertificates[].servingCertificate.name: {is: text, required: true}
  spec.tlsSecurityProfile: {is: object}
  spec.tlsSecurityProfile.custom: {is: object, nullable: true}
  spec.tlsSecurityProfile.custom.ciphers: {is: list}
  spec.tlsSecurityProfile.custom.ciphers[]: {is: text}
  spec.tlsSecurityProfile.custom.minTLSVersion:
    is: text
    values: [VersionTLS10, VersionTLS11, VersionTLS12, VersionTLS13]
  spec.tlsSecurityProfile.intermediate: {is: object, nullable: true}
  spec.tlsSecurityProfile.modern: {is: object, nullable: true}
  spec.tlsSecurityProfile.old: {is: object, nullable: true}
  spec.tlsSecurityProfile.type: {is: text, values: [Old, Intermediate, Modern, Custom]}
  status: {is: object}

changes:
  - in: ["4.19+ preview"]
    fields:
      spec.encryption.type: {values: [KMS]}
  - in: ["4.19-4.20 preview", "4.21-4.22 DevPreviewNoUpgrade", "4.21-4.22 CustomNoUpgrade"]
    fields:
      spec.encryption.kms: {checks: [aws-block]}
      spec.encryption.kms.aws: {is: object}
      spec.encryption.kms.aws.keyARN: {is: text, required: true, min: 1, max: 128, checks: [aws-key-arn]}
      spec.encryption.kms.aws.region: {is: text, required: true, min: 1, max: 64, checks: [aws-region]}
      spec.encryption.kms.type: {values: [AWS]}
  - in: ["4.19-4.20 preview", "4.21-4.22 DevPreviewNoUpgrade", "4.21-4.22 CustomNoUpgrade", "5.0+ preview"]
    fields:
      spec.encryption: {checks: [kms-block]}
      spec.encryption.kms: {is: object}
      spec.encryption.kms.type: {is: text, required: true}
  - in: ["4.20+"]
    fields:
      spec.servingCerts.namedCertificates: {max: 32}
      spec.servingCerts.namedCertificates[].names: {max: 64}
  - in: ["4.22+ preview"]
    fields:
      spec: {checks: [tls-adherence-stays]}
      spec.tlsAdherence: {is: text, values: [LegacyAdheringComponentsOnly, StrictAllComponents]}
  - in: ["5.0+ preview"]
    fields:
      spec.encryption.kms: {checks: [vault-block]}
      spec.encryption.kms.type: {values: [Vault]}
      spec.encryption.kms.vault: {is: object}
      spec.encryption.kms.vault.authentication: {is: object, required: true, checks: [approle-block]}
      spec.encryption.kms.vault.authentication.appRole: {is: object}
      spec.encryption.kms.vault.authentication.appRole.secret: {is: object, required: true}
      spec.encryption.kms.vault.authentication.appRole.secret.name:
        is: text
        required: true
        min: 1
        max: 253
        checks: [dotted-name]
      spec.encryption.kms.vault.authentication.type: {is: text, required: true, values: [AppRole]}
      spec.encryption.kms.vault.kmsPluginImage:
        is: text
        required: true
        min: 75
        max: 447
        checks: [image-digest, image-name]
      spec.encryption.kms.vault.tls: {is: object, min: 1}
      spec.encryption.kms.vault.tls.caBundle: {is: object}
      spec.encryption.kms.vault.tls.caBundle.name: {is: text, required: true, min: 1, max: 253, checks: [dotted-name]}
      spec.encryption.kms.vault.tls.serverName: {is: text, min: 1, max: 253, checks: [dotted-name]}
      spec.encryption.kms.vault.vaultAddress:
        is: text
        required: true
        min: 1
        max: 512
        checks: [url, url-https, url-no-path, url-no-query, url-no-fragment, url-no-user]
      spec.encryption.kms.vault.vaultAuthNamespace:
        is: text
        min: 1
        max: 4096
        checks: [no-final-slash, no-blank, vault-namespace]
      spec.encryption.kms.vault.vaultKeyPath:
        is: text
        required: true
        min: 8
        max: 1542
        checks: [no-leading-slash, no-final-slash, no-double-slash, unreserved-characters, no-dot-segments, vault-key-path]
      spec.encryption.kms.vault.vaultNamespace:
        is: text
        min: 1
        max: 4096
        checks: [no-final-slash, no-blank, vault-namespace]
      spec.tlsSecurityProfile.custom.groups: {is: list, min: 1, max: 7, unique: true}
      spec.tlsSecurityProfile.custom.groups[]:
        is: text
        values: [X25519, secp256r1, secp384r1, secp521r1, X25519MLKEM768, SecP256r1MLKEM768, SecP384r1MLKEM1024]

help:
  additionalCORSAllowedOrigins: Regular expressions for further hosts whose web pages may call the API.
  audit: How much of each request goes into the audit log.
  customRules: Other audit profiles for some groups. The first rule that matches wins.
  group: The group whose members' requests this rule covers.
  profile: Default logs only metadata. The others add the bodies of writes or of all requests, or turn the log off.
  clientCA: A ConfigMap in openshift-config whose ca-bundle.crt signs further client certificates.
  encryption: Encryption of Secrets and other sensitive objects in etcd.
  encryption.type: The cipher. With identity, or nothing, etcd holds plain text.
  kms: The outside service that holds the key, for the type KMS.
  kms.type: Which service holds the key.
  aws: The key in AWS KMS.
  keyARN: The key's full ARN.
  region: The AWS region that has the key.
  vault: The transit key in HashiCorp Vault, and how to reach it.
  authentication: How the plugin signs in to Vault.
  kmsPluginImage: The plugin's image, by digest.
  tls: How Vault's certificate is verified.
  vaultAddress: Vault's https address, with no path.
  vaultAuthNamespace: The Vault namespace to sign in to.
  vaultKeyPath: Where the key is, as MOUNT/keys/NAME.
  vaultNamespace: The Vault namespace that has the key.
  servingCerts: Your own certificates for the API's host names.
  namedCertificates: One entry for each certificate.
  names: The host names to serve it for. Without any, those in the certificate.
  servingCertificate: A TLS Secret in openshift-config.
  tlsAdherence: Which components must follow the TLS profile. Once set, it cannot be removed.
  tlsSecurityProfile: The TLS versions and ciphers of the API servers, and of kubelets that name none.
