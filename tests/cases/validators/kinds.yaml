---
name: modern-on-4-18
about: The Modern profile came with 4.19.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata: {name: cluster}
    spec: {tlsSecurityProfile: {type: Modern, modern: {}}}
args: [validate, in, --release, "4.18", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.tlsSecurityProfile.type"}]}}
---
name: cors-origin
about: An origin is a regular expression, not a glob.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata: {name: cluster}
    spec: {additionalCORSAllowedOrigins: ["*.example.com"]}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.additionalCORSAllowedOrigins[0]"}]}}
---
name: claim-expression
about: A claim mapping must compile.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Authentication
    metadata: {name: cluster}
    spec: {type: OIDC, oidcProviders: [{name: sso, issuer: {issuerURL: "https://sso.example.com", audiences: [ocp]}, claimMappings: {username: {claim: email}, uid: {expression: claim.sub}}}]}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.oidcProviders[0].claimMappings.uid.expression"}]}}
---
name: ldaps-insecure
about: ldaps and insecure exclude each other.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata: {name: cluster}
    spec:
      identityProviders:
        - {name: a, type: LDAP, ldap: {url: "ldaps://l.example.com/?uid", insecure: true, attributes: {id: [dn]}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.identityProviders[0].ldap.url"}]}}
---
name: ldap-filter
about: A whole LDAP URL passes.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata: {name: cluster}
    spec:
      identityProviders:
        - {name: a, type: LDAP, ldap: {url: "ldap://l.example.com:389/ou=My People,dc=a?uid?sub?(memberOf=cn=a b)", attributes: {id: [dn]}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{rule: openshift-validator}]}}
---
name: ldap-bind-without-password
about: A bindDN needs its password.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata: {name: cluster}
    spec:
      identityProviders:
        - {name: a, type: LDAP, ldap: {url: "ldap://l.example.com", bindDN: cn=a, attributes: {id: [dn]}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.identityProviders[0].ldap.bindPassword.name"}]}}
---
name: issuer-without-tls
about: An issuer must be https.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata: {name: cluster}
    spec:
      identityProviders:
        - {name: a, type: OpenID, openID: {clientID: a, clientSecret: {name: a}, issuer: "http://sso.example.com"}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.identityProviders[0].openID.issuer"}]}}
---
name: provider-without-block
about: The type names the block.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata: {name: cluster}
    spec:
      identityProviders:
        - {name: a, type: HTPasswd}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.identityProviders[0].htpasswd"}]}}
---
name: challenges-mixed
about: A redirect cannot stand beside a password prompt.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata: {name: cluster}
    spec:
      identityProviders:
        - {name: a, type: HTPasswd, htpasswd: {fileData: {name: a}}}
        - {name: b, type: RequestHeader, requestHeader: {ca: {name: a}, headers: [X-User], challengeURL: "https://a.example.com/?${query}"}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.identityProviders"}]}}
---
name: dns-toleration
about: Placement is checked as in a pod.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: DNS
    metadata: {name: default}
    spec: {nodePlacement: {tolerations: [{key: a, operator: Exists, value: b}]}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.nodePlacement.tolerations[0].operator"}]}}
---
name: service-ca-off
about: The newer service CA cannot be turned off.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: KubeControllerManager
    metadata: {name: cluster}
    spec: {useMoreSecureServiceCA: false}
  old/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: KubeControllerManager
    metadata: {name: cluster}
    spec: {useMoreSecureServiceCA: true}
args: [validate, in, --release, "4.21", --previous, old, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.useMoreSecureServiceCA"}]}}
---
name: scc-added-and-dropped
about: A capability cannot be both.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata: {name: agents}
    runAsUser: {type: RunAsAny}
    seLinuxContext: {type: RunAsAny}
    defaultAddCapabilities: [KILL]
    requiredDropCapabilities: [KILL]
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "defaultAddCapabilities[0]"}]}}
---
name: scc-sysctls-overlap
about: A forbidden pattern covers an allowed sysctl.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata: {name: agents}
    runAsUser: {type: RunAsAny}
    seLinuxContext: {type: RunAsAny}
    allowedUnsafeSysctls: [net.core.somaxconn]
    forbiddenSysctls: [net.*]
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "allowedUnsafeSysctls[0]"}]}}
---
name: restriction-twice
about: A restriction has one kind of subject.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: authorization.openshift.io/v1
    kind: RoleBindingRestriction
    metadata: {name: a, namespace: shop}
    spec:
      userrestriction: {users: [a], groups: null, labels: null}
      grouprestriction: {groups: [a], labels: null}
      serviceaccountrestriction: null
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error}]}}
---
name: route-host
about: A host is a DNS name.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: web, namespace: shop}
    spec: {to: {name: web}, host: Shop_1.example.com}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.host"}]}}
---
name: route-passthrough-allow
about: Passthrough cannot also serve plain HTTP.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: web, namespace: shop}
    spec: {to: {name: web}, tls: {termination: passthrough, insecureEdgeTerminationPolicy: Allow}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.tls.insecureEdgeTerminationPolicy"}]}}
---
name: route-header-percent
about: A lone percent sign is no header value.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: web, namespace: shop}
    spec: {to: {name: web}, httpHeaders: {actions: {response: [{name: X-A, action: {type: Set, set: {value: 5%}}}]}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.httpHeaders.actions.response[0].action.set.value"}]}}
---
name: route-header-sample
about: A sample of the same direction passes.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: web, namespace: shop}
    spec: {to: {name: web}, httpHeaders: {actions: {request: [{name: X-A, action: {type: Set, set: {value: "%{+Q}[req.hdr(host),lower]"}}}]}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{rule: openshift-validator}]}}
---
name: route-space-in-path-4-19
about: Before 4.20 a path may have a space.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: web, namespace: shop}
    spec: {to: {name: web}, path: /a b}
args: [validate, in, --release, "4.19", -o, json]
exit: 0
expect: {findings: {$none: [{rule: openshift-validator}]}}
---
name: route-space-in-path
about: From 4.20 it may not.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: web, namespace: shop}
    spec: {to: {name: web}, path: /a b}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: openshift-validator, severity: error, field: "spec.path"}]}}
