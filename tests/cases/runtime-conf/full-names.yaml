---
name: policy-on-docker-account
about: On docker.io a repository has two parts of path.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "docker.io", mirrors: ["mirror.example.com/hub"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata: {name: site}
    spec:
      scopes: ["docker.io/team"]
      policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: a2V5}}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: registries-invalid}]}
---
name: policy-on-docker-repository
about: A whole repository on docker.io is found on its mirror.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "docker.io", mirrors: ["mirror.example.com/hub"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata: {name: site}
    spec:
      scopes: ["docker.io/team/app"]
      policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: a2V5}}}
args: [cat, in, --pool, worker, --path, /etc/containers/registries.d/sigstore-registries.yaml, --release, "4.22"]
exit: 0
stdout:
  $regex: 'mirror.example.com/hub/team/app:'
---
name: policy-lands-on-bare-host
about: On its mirror the scope has no path.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "example.com/team", mirrors: ["mirror.example.com"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata: {name: site}
    spec:
      scopes: ["example.com/team"]
      policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: a2V5}}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: registries-invalid}]}
---
name: policy-around-bad-entry
about: Entries inside the scope are tried too.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "example.com/team", mirrors: ["mirror/team"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata: {name: site}
    spec:
      scopes: ["example.com"]
      policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: a2V5}}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: registries-invalid}]}
---
name: policy-with-port
about: An entry for a host also covers its ports, which then follow the mirror.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "example.com", mirrors: ["mirror.example.org"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata: {name: site}
    spec:
      scopes: ["example.com:5000/team"]
      policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: a2V5}}}
args: [cat, in, --pool, worker, --path, /etc/containers/registries.d/sigstore-registries.yaml, --release, "4.22"]
exit: 0
stdout:
  $regex: 'mirror.example.org:5000/team:'
---
name: policy-with-port-behind-path
about: A port cannot follow the path of a mirror.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "*.example.com", mirrors: ["mirror.example.org/all"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata: {name: site}
    spec:
      scopes: ["a.example.com:5000/team"]
      policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: a2V5}}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: registries-invalid}]}
---
name: payload-search-fails
about: If the mirror of the release is no full name, nothing is blocked.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "quay.io/openshift-release-dev/ocp-release", mirrors: ["mirror.example.com"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata: {name: cluster}
    spec: {registrySources: {blockedRegistries: [example.org, quay.io]}}
args: [cat, in, --pool, worker, --path, /etc/containers/registries.conf, --release, "4.22"]
exit: 0
stdout:
  $regex: '\A(?![\s\S]*blocked = true)[\s\S]*mirror.example.com'
---
name: payload-under-wildcard
about: The search also fails for a blocked scope inside a mirrored wildcard.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: site}
    spec: {imageDigestMirrors: [{source: "*.io", mirrors: ["mirror.example.com/all"]}]}
    ---
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata: {name: cluster}
    spec: {registrySources: {blockedRegistries: [quay.io]}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  findings: {$contains: [{rule: registries-payload-blocked, message: {$regex: blocks none}}]}
---
name: payload-allowed-in-cluster
about: The cluster lets the release repository be the one allowed scope beside blocked ones.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata: {name: cluster}
    spec: {registrySources: {blockedRegistries: [example.org], allowedRegistries: [quay.io/openshift-release-dev/ocp-release]}}
args: [render, in, -o, json, --release, "4.22"]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: payload-allowed-at-install
about: Bootstrap counts the allowed list twice, and so refuses the same.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata: {name: cluster}
    spec: {registrySources: {blockedRegistries: [example.org], allowedRegistries: [quay.io/openshift-release-dev/ocp-release]}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: registries-invalid}]}
