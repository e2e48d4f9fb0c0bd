---
name: payload-major-4
about: "one payload, two majors: 4 takes its own manifest"
source: model-labelled
files:
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  payload/0000_05_config-operator_02_featuregate.cr.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
      annotations:
        include.release.openshift.io/ibm-cloud-managed: 'true'
        include.release.openshift.io/self-managed-high-availability: 'true'
        release.openshift.io/create-only: 'true'
    spec: {}
  payload/0000_50_a.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": [
                        {
                            "name": "Keep"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_b.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": null,
                    "enabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_c.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/ibm-cloud-managed": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4,5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": null,
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_70_namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-example
  payload/image-references: |
    {"kind":"ImageStream","apiVersion":"image.openshift.io/v1","metadata":{"name":"4.22.3"},"spec":{"tags":[]}}
args: [gates, in, --release, "4.22", --topology, standalone, --payload, payload, -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
  enabled: [Keep]
  disabled: [Later]
  findings: {$none: [{severity: error}]}
---
name: payload-major-5
about: and 5 the other, whose disabled list is null
source: model-labelled
files:
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  payload/0000_05_config-operator_02_featuregate.cr.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
      annotations:
        include.release.openshift.io/ibm-cloud-managed: 'true'
        include.release.openshift.io/self-managed-high-availability: 'true'
        release.openshift.io/create-only: 'true'
    spec: {}
  payload/0000_50_a.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": [
                        {
                            "name": "Keep"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_b.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": null,
                    "enabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_c.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/ibm-cloud-managed": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4,5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": null,
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_70_namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-example
  payload/image-references: |
    {"kind":"ImageStream","apiVersion":"image.openshift.io/v1","metadata":{"name":"4.22.3"},"spec":{"tags":[]}}
args: [gates, in, --release, "5.0", --topology, standalone, --payload, payload, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  enabled: [Keep, Later]
  disabled: []
  findings: {$none: [{severity: error}]}
---
name: payload-null-enabled
about: a null enabled list
source: model-labelled
files:
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  payload/0000_05_config-operator_02_featuregate.cr.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
      annotations:
        include.release.openshift.io/ibm-cloud-managed: 'true'
        include.release.openshift.io/self-managed-high-availability: 'true'
        release.openshift.io/create-only: 'true'
    spec: {}
  payload/0000_50_a.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": [
                        {
                            "name": "Keep"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_b.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": null,
                    "enabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_c.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/ibm-cloud-managed": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4,5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": null,
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_70_namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-example
  payload/image-references: |
    {"kind":"ImageStream","apiVersion":"image.openshift.io/v1","metadata":{"name":"4.22.3"},"spec":{"tags":[]}}
args: [gates, in, --release, "5.0", --topology, hosted, --payload, payload, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: Hypershift
  enabled: []
  disabled: [Keep, Later]
  findings: {$none: [{severity: error}]}
---
name: payload-lacks-set
about: the sets are the payload's too
source: model-labelled
files:
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  payload/0000_05_config-operator_02_featuregate.cr.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
      annotations:
        include.release.openshift.io/ibm-cloud-managed: 'true'
        include.release.openshift.io/self-managed-high-availability: 'true'
        release.openshift.io/create-only: 'true'
    spec: {}
  payload/0000_50_a.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": [
                        {
                            "name": "Keep"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_b.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": null,
                    "enabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_50_c.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/ibm-cloud-managed": "false-except-for-the-config-operator",
                "release.openshift.io/feature-set": "Default",
                "release.openshift.io/major-version": "4,5,6,7,8,9,10"
            },
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Later"
                        }
                    ],
                    "enabled": null,
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/0000_70_namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-example
  payload/image-references: |
    {"kind":"ImageStream","apiVersion":"image.openshift.io/v1","metadata":{"name":"4.22.3"},"spec":{"tags":[]}}
args: [gates, in, --release, "5.0", --topology, standalone, --payload, payload, -o, json]
exit: 1
expect: {release: "5.0", profile: SelfManagedHA, findings: {$contains: [{rule: gate-set-unknown, severity: error}]}}
---
name: payload-completes-lists
about: a gate that only another set names is disabled
source: model-labelled
files:
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  payload/sub/d.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator"
            },
            "creationTimestamp": null,
            "name": "cluster"
        },
        "spec": {},
        "status": {
            "featureGates": [
                {
                    "disabled": null,
                    "enabled": [
                        {
                            "name": "Keep"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
  payload/sub/t.yaml: |
    {
        "apiVersion": "config.openshift.io/v1",
        "kind": "FeatureGate",
        "metadata": {
            "annotations": {
                "include.release.openshift.io/self-managed-high-availability": "false-except-for-the-config-operator"
            },
            "creationTimestamp": null,
            "name": "cluster"
        },
        "spec": {
            "featureSet": "TechPreviewNoUpgrade"
        },
        "status": {
            "featureGates": [
                {
                    "disabled": null,
                    "enabled": [
                        {
                            "name": "Keep"
                        },
                        {
                            "name": "Trial"
                        }
                    ],
                    "version": "4.22.3"
                }
            ]
        }
    }
args: [gates, in, --release, "4.20", --topology, standalone, --payload, payload, -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  enabled: [Keep]
  disabled: [Trial]
  findings: {$none: [{severity: error}]}
---
name: payload-only-empty-featuregate
about: the empty FeatureGate is not a gate manifest
source: model-labelled
files:
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  payload/0000_05_config-operator_02_featuregate.cr.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
      annotations:
        include.release.openshift.io/ibm-cloud-managed: 'true'
        include.release.openshift.io/self-managed-high-availability: 'true'
        release.openshift.io/create-only: 'true'
    spec: {}
args: [gates, in, --release, "4.20", --topology, standalone, --payload, payload, -o, json]
exit: 1
expect: {release: "4.20", profile: SelfManagedHA, findings: {$contains: [{rule: payload-no-gates, severity: error}]}}
---
name: payload-missing-folder
about: a DIR that cannot be opened
source: model-labelled
files:
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, --release, "4.20", --payload, nowhere, -o, json]
exit: 2
