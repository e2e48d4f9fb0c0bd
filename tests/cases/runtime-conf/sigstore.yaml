---
name: sigstore-policy
about: a ClusterImagePolicy with a public key
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata:
      name: release
    spec:
      scopes:
      - quay.io/openshift-release-dev/ocp-release
      policy:
        rootOfTrust:
          policyType: PublicKey
          publicKey:
            keyData: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KYVV3a3hDbjV2MjgxanZEUXduYXlwVFIxeE5NRE9qT0JQNDg3MlZPQ3F6SGd4STN1UUgrT1krcjRmeUt5UjByTQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: release
    spec:
      imageDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/openshift/release-images
      - source: quay.io/openshift-release-dev/ocp-v4.0-art-dev
        mirrors:
        - mirror.example.com:8443/openshift/release
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/policy.json]
exit: 0
stdout: |-
  {
    "default": [
      {
        "type": "insecureAcceptAnything"
      }
    ],
    "transports": {
      "atomic": {
        "quay.io/openshift-release-dev/ocp-release": [
          {
            "type": "sigstoreSigned",
            "keyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KYVV3a3hDbjV2MjgxanZEUXduYXlwVFIxeE5NRE9qT0JQNDg3MlZPQ3F6SGd4STN1UUgrT1krcjRmeUt5UjByTQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "matchRepoDigestOrExact"
            }
          }
        ]
      },
      "docker": {
        "quay.io/openshift-release-dev/ocp-release": [
          {
            "type": "sigstoreSigned",
            "keyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KYVV3a3hDbjV2MjgxanZEUXduYXlwVFIxeE5NRE9qT0JQNDg3MlZPQ3F6SGd4STN1UUgrT1krcjRmeUt5UjByTQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "matchRepoDigestOrExact"
            }
          }
        ]
      },
      "docker-daemon": {
        "": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      }
    }
  }
---
name: sigstore-registries
about: its scope and mirrors use sigstore attachments
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata:
      name: release
    spec:
      scopes:
      - quay.io/openshift-release-dev/ocp-release
      policy:
        rootOfTrust:
          policyType: PublicKey
          publicKey:
            keyData: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KYVV3a3hDbjV2MjgxanZEUXduYXlwVFIxeE5NRE9qT0JQNDg3MlZPQ3F6SGd4STN1UUgrT1krcjRmeUt5UjByTQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: release
    spec:
      imageDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/openshift/release-images
      - source: quay.io/openshift-release-dev/ocp-v4.0-art-dev
        mirrors:
        - mirror.example.com:8443/openshift/release
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.d/sigstore-registries.yaml]
exit: 0
stdout: |
  docker:
    mirror.example.com:8443/openshift/release-images:
      use-sigstore-attachments: true
    quay.io/openshift-release-dev/ocp-release:
      use-sigstore-attachments: true
---
name: sigstore-fulcio
about: Fulcio, and a remapped identity
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata:
      name: f
    spec:
      scopes:
      - registry.example.com/apps
      policy:
        rootOfTrust:
          policyType: FulcioCAWithRekor
          fulcioCAWithRekor:
            fulcioCAData: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCmNSd2lSSTV5SGxTUjJDUmJTVUphcUdIeC9Fb1ZLSDhITmVJRGVadGx6LzdGQzFxOUQ5M1pITlpEcnJPMU1OU1AKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
            rekorKeyData: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KcUlMd3JJU0xDMnRNcDdRcitoMG1hdjBOM3JxU0JLNVhxWVNtazNiVm1CYXg3ejlOUkM2b3B3T1dCbi8xdHc0SwotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K
            fulcioSubject:
              oidcIssuer: https://issuer.example.com
              signedEmail: ci@example.com
        signedIdentity:
          matchPolicy: RemapIdentity
          remapIdentity:
            prefix: registry.example.com/apps
            signedPrefix: build.example.com/apps
    ---
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries:
        - quay.io
        - registry.example.com
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/policy.json]
exit: 0
stdout: |-
  {
    "default": [
      {
        "type": "reject"
      }
    ],
    "transports": {
      "atomic": {
        "quay.io": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "registry.example.com": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "registry.example.com/apps": [
          {
            "type": "sigstoreSigned",
            "fulcio": {
              "caData": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCmNSd2lSSTV5SGxTUjJDUmJTVUphcUdIeC9Fb1ZLSDhITmVJRGVadGx6LzdGQzFxOUQ5M1pITlpEcnJPMU1OU1AKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=",
              "oidcIssuer": "https://issuer.example.com",
              "subjectEmail": "ci@example.com"
            },
            "rekorPublicKeyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KcUlMd3JJU0xDMnRNcDdRcitoMG1hdjBOM3JxU0JLNVhxWVNtazNiVm1CYXg3ejlOUkM2b3B3T1dCbi8xdHc0SwotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "remapIdentity",
              "prefix": "registry.example.com/apps",
              "signedPrefix": "build.example.com/apps"
            }
          }
        ]
      },
      "docker": {
        "quay.io": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "registry.example.com": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "registry.example.com/apps": [
          {
            "type": "sigstoreSigned",
            "fulcio": {
              "caData": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCmNSd2lSSTV5SGxTUjJDUmJTVUphcUdIeC9Fb1ZLSDhITmVJRGVadGx6LzdGQzFxOUQ5M1pITlpEcnJPMU1OU1AKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=",
              "oidcIssuer": "https://issuer.example.com",
              "subjectEmail": "ci@example.com"
            },
            "rekorPublicKeyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KcUlMd3JJU0xDMnRNcDdRcitoMG1hdjBOM3JxU0JLNVhxWVNtazNiVm1CYXg3ejlOUkM2b3B3T1dCbi8xdHc0SwotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "remapIdentity",
              "prefix": "registry.example.com/apps",
              "signedPrefix": "build.example.com/apps"
            }
          }
        ]
      },
      "docker-daemon": {
        "": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      }
    }
  }
---
name: sigstore-namespace
about: an ImagePolicy adds to the cluster's, less scopes inside it
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata:
      name: c
    spec:
      scopes:
      - registry.example.com/base
      policy:
        rootOfTrust:
          policyType: PublicKey
          publicKey:
            keyData: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0Kck1LTnNyNjN0Q3VxSExBa1BVQWN5MDQvemtUWHNDaDVwU2VacXQvMVFWSXRpQ0paaXkrbVpQblZGV3dBeVNTQQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K
    ---
    apiVersion: config.openshift.io/v1
    kind: ImagePolicy
    metadata:
      name: "n"
      namespace: team-a
    spec:
      scopes:
      - registry.example.com/team
      - registry.example.com/base/x
      policy:
        rootOfTrust:
          policyType: PublicKey
          publicKey:
            keyData: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0Ka1hGSTdFZVNQeTRPUFhNVUtzVDVUc1RITUhpR1c2YlNudzZoY3MxdlMvTk50cG12WEROVFhUYVUxSzc1R2hINQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K
        signedIdentity:
          matchPolicy: MatchRepository
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/policies/team-a.json]
exit: 0
stdout: |-
  {
    "default": [
      {
        "type": "insecureAcceptAnything"
      }
    ],
    "transports": {
      "atomic": {
        "registry.example.com/base": [
          {
            "type": "sigstoreSigned",
            "keyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0Kck1LTnNyNjN0Q3VxSExBa1BVQWN5MDQvemtUWHNDaDVwU2VacXQvMVFWSXRpQ0paaXkrbVpQblZGV3dBeVNTQQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "matchRepoDigestOrExact"
            }
          }
        ],
        "registry.example.com/team": [
          {
            "type": "sigstoreSigned",
            "keyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0Ka1hGSTdFZVNQeTRPUFhNVUtzVDVUc1RITUhpR1c2YlNudzZoY3MxdlMvTk50cG12WEROVFhUYVUxSzc1R2hINQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "matchRepository"
            }
          }
        ]
      },
      "docker": {
        "registry.example.com/base": [
          {
            "type": "sigstoreSigned",
            "keyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0Kck1LTnNyNjN0Q3VxSExBa1BVQWN5MDQvemtUWHNDaDVwU2VacXQvMVFWSXRpQ0paaXkrbVpQblZGV3dBeVNTQQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "matchRepoDigestOrExact"
            }
          }
        ],
        "registry.example.com/team": [
          {
            "type": "sigstoreSigned",
            "keyData": "LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0Ka1hGSTdFZVNQeTRPUFhNVUtzVDVUc1RITUhpR1c2YlNudzZoY3MxdlMvTk50cG12WEROVFhUYVUxSzc1R2hINQotLS0tLUVORCBQVUJMSUMgS0VZLS0tLS0K",
            "signedIdentity": {
              "type": "matchRepository"
            }
          }
        ]
      },
      "docker-daemon": {
        "": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      }
    }
  }
---
name: sigstore-pki-4.21
about: a PKI root of trust
source: machine-config-operator release-4.21, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata:
      name: p
    spec:
      scopes:
      - '*.example.com'
      policy:
        rootOfTrust:
          policyType: PKI
          pki:
            caRootsData: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCm1hM0NNYkJGTXg1UlNsRnJTM2FBOVlqamdqSVRxK2tCYzR2RHJXZXk5dnl6eGs3N2s5R0FBbGlOUE13YVNlKzYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
            pkiCertificateSubject:
              hostname: signer.example.com
args: [cat, in, --release, "4.21", --pool, worker, --path, /etc/containers/policy.json]
exit: 0
stdout: |-
  {
    "default": [
      {
        "type": "insecureAcceptAnything"
      }
    ],
    "transports": {
      "atomic": {
        "*.example.com": [
          {
            "type": "sigstoreSigned",
            "pki": {
              "caRootsData": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCm1hM0NNYkJGTXg1UlNsRnJTM2FBOVlqamdqSVRxK2tCYzR2RHJXZXk5dnl6eGs3N2s5R0FBbGlOUE13YVNlKzYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=",
              "subjectHostname": "signer.example.com"
            },
            "signedIdentity": {
              "type": "matchRepoDigestOrExact"
            }
          }
        ]
      },
      "docker": {
        "*.example.com": [
          {
            "type": "sigstoreSigned",
            "pki": {
              "caRootsData": "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCm1hM0NNYkJGTXg1UlNsRnJTM2FBOVlqamdqSVRxK2tCYzR2RHJXZXk5dnl6eGs3N2s5R0FBbGlOUE13YVNlKzYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=",
              "subjectHostname": "signer.example.com"
            },
            "signedIdentity": {
              "type": "matchRepoDigestOrExact"
            }
          }
        ]
      },
      "docker-daemon": {
        "": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      }
    }
  }
