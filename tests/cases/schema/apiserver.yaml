---
name: apiserver-defaults
about: "APIServer, defaults, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {audit: {profile: Default}}}}]}
---
name: apiserver-audit
about: "APIServer, audit, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      audit:
        customRules:
        - group: system:authenticated
          profile: WriteRequestBodies
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact: {audit: {customRules: [{group: "system:authenticated", profile: WriteRequestBodies}], profile: Default}}
---
name: apiserver-audit-bad-profile
about: "APIServer, audit bad profile, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      audit:
        profile: Verbose
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.audit.profile
        file: in/object.yaml
        line: 7
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.audit\.profile)?$)'}}]
---
name: apiserver-audit-duplicate-group
about: "APIServer, audit duplicate group, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      audit:
        customRules:
        - group: admins
          profile: None
        - group: admins
          profile: Default
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-duplicate
        field: spec.audit.customRules[1]
        file: in/object.yaml
        line: 10
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.audit\.customRules\[1\])?$)'}}]
---
name: apiserver-audit-rule-incomplete
about: "APIServer, audit rule incomplete, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      audit:
        customRules:
        - group: ''
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-length
        field: spec.audit.customRules[0].group
        file: in/object.yaml
        line: 8
        object: APIServer/cluster
      - {severity: error, rule: schema-required, field: "spec.audit.customRules[0].profile"}
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.audit\.customRules\[0\]\.group|spec\.audit\.customRules\[0\]\.profile)?$)'}
---
name: apiserver-encryption-aesgcm
about: "APIServer, encryption aesgcm, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: aesgcm
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored: [{spec: {$exact: {audit: {profile: Default}, encryption: {type: aesgcm}}}}]
---
name: apiserver-encryption-capitals
about: "APIServer, encryption capitals, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: AESCBC
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.encryption.type
        file: in/object.yaml
        line: 7
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption\.type)?$)'}}]
---
name: apiserver-kms-bare-4-18-techpreview
about: "APIServer, kms bare, 4.18 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.encryption.type
        file: in/object.yaml
        line: 7
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption\.type)?$)'}}]
---
name: apiserver-kms-bare-4-19
about: "APIServer, kms bare, 4.19 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.encryption.type
        file: in/object.yaml
        line: 7
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption\.type)?$)'}}]
---
name: apiserver-kms-bare-4-19-techpreview
about: "APIServer, kms bare, 4.19 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.encryption
        file: in/object.yaml
        line: 6
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption)?$)'}}]
---
name: apiserver-kms-bare-4-21-techpreview
about: "APIServer, kms bare, 4.21 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: apiserver-kms-bare-4-21-devpreview
about: "APIServer, kms bare, 4.21 DevPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.encryption
        file: in/object.yaml
        line: 6
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption)?$)'}}]
---
name: apiserver-kms-bare-5-0-techpreview
about: "APIServer, kms bare, 5.0 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.encryption
        file: in/object.yaml
        line: 6
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption)?$)'}}]
---
name: apiserver-kms-aws-4-20-techpreview
about: "APIServer, kms aws, 4.20 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
        kms:
          type: AWS
          aws:
            keyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
            region: us-east-1
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: apiserver-kms-aws-4-21-techpreview
about: "APIServer, kms aws, 4.21 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
        kms:
          type: AWS
          aws:
            keyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
            region: us-east-1
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.encryption.kms
        file: in/object.yaml
        line: 8
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption\.kms)?$)'}}]
---
name: apiserver-kms-aws-5-0-techpreview
about: "APIServer, kms aws, 5.0 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      encryption:
        type: KMS
        kms:
          type: AWS
          aws:
            keyARN: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
            region: us-east-1
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.encryption.kms.aws
        file: in/object.yaml
        line: 10
        object: APIServer/cluster
      - severity: error
        rule: schema-enum
        field: spec.encryption.kms.type
        file: in/object.yaml
        line: 9
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.encryption\.kms\.aws|spec\.encryption\.kms\.type)?$)'}}]
---
name: apiserver-tls-modern
about: "APIServer, tls modern, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Modern
        modern: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored: [{spec: {$exact: {audit: {profile: Default}, tlsSecurityProfile: {modern: {}, type: Modern}}}}]
---
name: apiserver-tls-lower-case
about: "APIServer, tls lower case, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: modern
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.tlsSecurityProfile.type
        file: in/object.yaml
        line: 7
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.tlsSecurityProfile\.type)?$)'}}]
---
name: apiserver-tls-custom
about: "APIServer, tls custom, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Custom
        custom:
          ciphers:
          - ECDHE-RSA-AES128-GCM-SHA256
          minTLSVersion: VersionTLS12
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          audit: {profile: Default}
          tlsSecurityProfile:
            custom: {ciphers: [ECDHE-RSA-AES128-GCM-SHA256], minTLSVersion: VersionTLS12}
            type: Custom
---
name: apiserver-tls-version-spelling
about: "APIServer, tls version spelling, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Custom
        custom:
          minTLSVersion: TLSv1.2
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.tlsSecurityProfile.custom.minTLSVersion
        file: in/object.yaml
        line: 9
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.tlsSecurityProfile\.custom\.minTLSVersion)?$)'}}]
---
name: apiserver-tls-groups-4-22-techpreview
about: "APIServer, tls groups, 4.22 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Custom
        custom:
          minTLSVersion: VersionTLS13
          groups:
          - X25519MLKEM768
          - X25519
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.tlsSecurityProfile.custom.groups
        file: in/object.yaml
        line: 10
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.tlsSecurityProfile\.custom\.groups)?$)'}}]
---
name: apiserver-tls-groups-5-0
about: "APIServer, tls groups, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Custom
        custom:
          minTLSVersion: VersionTLS13
          groups:
          - X25519MLKEM768
          - X25519
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.tlsSecurityProfile.custom.groups
        file: in/object.yaml
        line: 10
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.tlsSecurityProfile\.custom\.groups)?$)'}}]
---
name: apiserver-tls-groups-5-0-techpreview
about: "APIServer, tls groups, 5.0 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Custom
        custom:
          minTLSVersion: VersionTLS13
          groups:
          - X25519MLKEM768
          - X25519
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: apiserver-tls-adherence-4-21-techpreview
about: "APIServer, tls adherence, 4.21 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsAdherence: StrictAllComponents
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.tlsAdherence
        file: in/object.yaml
        line: 6
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.tlsAdherence)?$)'}}]
---
name: apiserver-tls-adherence-4-22
about: "APIServer, tls adherence, 4.22 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsAdherence: StrictAllComponents
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.tlsAdherence
        file: in/object.yaml
        line: 6
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.tlsAdherence)?$)'}}]
---
name: apiserver-tls-adherence-4-22-techpreview
about: "APIServer, tls adherence, 4.22 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsAdherence: StrictAllComponents
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: apiserver-tls-adherence-removed
about: "APIServer, tls adherence removed, 4.22 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec: {}
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsAdherence: StrictAllComponents
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: spec, file: in/object.yaml, line: 5, object: APIServer/cluster}
    $none: [{severity: error, field: {$regex: "^(?!(spec)?$)"}}]
---
name: apiserver-certificate-as-string
about: "APIServer, certificate as string, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      servingCerts:
        namedCertificates:
        - names:
          - api.example.com
          servingCertificate: api-cert
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.servingCerts.namedCertificates[0].servingCertificate
        file: in/object.yaml
        line: 10
        object: APIServer/cluster
    $none:
      - {severity: error, field: {$regex: '^(?!(spec\.servingCerts\.namedCertificates\[0\]\.servingCertificate)?$)'}}
---
name: apiserver-33-certificates-4-19
about: "APIServer, 33 certificates, 4.19 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      servingCerts:
        namedCertificates:
        - servingCertificate:
            name: c0
        - servingCertificate:
            name: c1
        - servingCertificate:
            name: c2
        - servingCertificate:
            name: c3
        - servingCertificate:
            name: c4
        - servingCertificate:
            name: c5
        - servingCertificate:
            name: c6
        - servingCertificate:
            name: c7
        - servingCertificate:
            name: c8
        - servingCertificate:
            name: c9
        - servingCertificate:
            name: c10
        - servingCertificate:
            name: c11
        - servingCertificate:
            name: c12
        - servingCertificate:
            name: c13
        - servingCertificate:
            name: c14
        - servingCertificate:
            name: c15
        - servingCertificate:
            name: c16
        - servingCertificate:
            name: c17
        - servingCertificate:
            name: c18
        - servingCertificate:
            name: c19
        - servingCertificate:
            name: c20
        - servingCertificate:
            name: c21
        - servingCertificate:
            name: c22
        - servingCertificate:
            name: c23
        - servingCertificate:
            name: c24
        - servingCertificate:
            name: c25
        - servingCertificate:
            name: c26
        - servingCertificate:
            name: c27
        - servingCertificate:
            name: c28
        - servingCertificate:
            name: c29
        - servingCertificate:
            name: c30
        - servingCertificate:
            name: c31
        - servingCertificate:
            name: c32
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          audit: {profile: Default}
          servingCerts:
            namedCertificates: [
              {servingCertificate: {name: c0}}, {servingCertificate: {name: c1}}, {servingCertificate: {name: c2}},
              {servingCertificate: {name: c3}}, {servingCertificate: {name: c4}}, {servingCertificate: {name: c5}},
              {servingCertificate: {name: c6}}, {servingCertificate: {name: c7}}, {servingCertificate: {name: c8}},
              {servingCertificate: {name: c9}}, {servingCertificate: {name: c10}}, {servingCertificate: {name: c11}},
              {servingCertificate: {name: c12}}, {servingCertificate: {name: c13}}, {servingCertificate: {name: c14}},
              {servingCertificate: {name: c15}}, {servingCertificate: {name: c16}}, {servingCertificate: {name: c17}},
              {servingCertificate: {name: c18}}, {servingCertificate: {name: c19}}, {servingCertificate: {name: c20}},
              {servingCertificate: {name: c21}}, {servingCertificate: {name: c22}}, {servingCertificate: {name: c23}},
              {servingCertificate: {name: c24}}, {servingCertificate: {name: c25}}, {servingCertificate: {name: c26}},
              {servingCertificate: {name: c27}}, {servingCertificate: {name: c28}}, {servingCertificate: {name: c29}},
              {servingCertificate: {name: c30}}, {servingCertificate: {name: c31}}, {servingCertificate: {name: c32}}]
---
name: apiserver-33-certificates-4-20
about: "APIServer, 33 certificates, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      servingCerts:
        namedCertificates:
        - servingCertificate:
            name: c0
        - servingCertificate:
            name: c1
        - servingCertificate:
            name: c2
        - servingCertificate:
            name: c3
        - servingCertificate:
            name: c4
        - servingCertificate:
            name: c5
        - servingCertificate:
            name: c6
        - servingCertificate:
            name: c7
        - servingCertificate:
            name: c8
        - servingCertificate:
            name: c9
        - servingCertificate:
            name: c10
        - servingCertificate:
            name: c11
        - servingCertificate:
            name: c12
        - servingCertificate:
            name: c13
        - servingCertificate:
            name: c14
        - servingCertificate:
            name: c15
        - servingCertificate:
            name: c16
        - servingCertificate:
            name: c17
        - servingCertificate:
            name: c18
        - servingCertificate:
            name: c19
        - servingCertificate:
            name: c20
        - servingCertificate:
            name: c21
        - servingCertificate:
            name: c22
        - servingCertificate:
            name: c23
        - servingCertificate:
            name: c24
        - servingCertificate:
            name: c25
        - servingCertificate:
            name: c26
        - servingCertificate:
            name: c27
        - servingCertificate:
            name: c28
        - servingCertificate:
            name: c29
        - servingCertificate:
            name: c30
        - servingCertificate:
            name: c31
        - servingCertificate:
            name: c32
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-count
        field: spec.servingCerts.namedCertificates
        file: in/object.yaml
        line: 7
        object: APIServer/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.servingCerts\.namedCertificates)?$)'}}]
