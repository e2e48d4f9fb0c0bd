# Pod admission in the oldest release. docs/releases.md describes the format.
admissionBehaviours:
  partitionsSingleNodeByResource: true
  relaxesUserNamespacesByGate: true

priorityClasses:
  openshift-user-critical: 1000000000
  system-cluster-critical: 2000000000
  system-node-critical: 2000001000

clusterAdmins:
  cluster-admin: {groups: ["system:masters"]}
  cluster-admins: {groups: ["system:cluster-admins"], users: ["system:admin"]}

sccVolumes: [configMap, csi, downwardAPI, emptyDir, ephemeral, persistentVolumeClaim, projected, secret]
sccsForEveryone: [restricted-v2]
rolesWithoutScc: [hostmount]

sccTraits:
  projectUser: {runAsUser: {type: MustRunAsRange}, fsGroup: {type: MustRunAs}}
  projectGroups: {supplementalGroups: {type: MustRunAs}}
  nonRootUser: {runAsUser: {type: MustRunAsNonRoot}}
  anyUser: {runAsUser: {type: RunAsAny}}
  projectLabel: {seLinuxContext: {type: MustRunAs}}
  anyLabel: {seLinuxContext: {type: RunAsAny}}
  dropsMknod: {requiredDropCapabilities: [MKNOD]}
  dropsFour: {requiredDropCapabilities: [KILL, MKNOD, SETUID, SETGID]}
  hardened:
    allowPrivilegeEscalation: false
    allowedCapabilities: [NET_BIND_SERVICE]
    requiredDropCapabilities: [ALL]
    seccompProfiles: [runtime/default]
  hostNetwork: {allowHostNetwork: true, allowHostPorts: true}
  hostProcesses: {allowHostIPC: true, allowHostPID: true}
  hostPaths: {allowHostDirVolumePlugin: true}

sccs:
  anyuid: {traits: [anyUser, projectLabel, dropsMknod], priority: 10, groups: ["system:cluster-admins"]}
  hostaccess: {traits: [projectUser, projectLabel, dropsFour, hostNetwork, hostProcesses, hostPaths]}
  hostmount-anyuid:
    traits: [anyUser, projectLabel, dropsMknod, hostPaths]
    moreVolumes: [nfs]
    users: ["system:serviceaccount:openshift-infra:pv-recycler-controller"]
  hostmount-anyuid-v2: {traits: [anyUser, anyLabel, dropsMknod, hostPaths], moreVolumes: [nfs]}
  hostnetwork: {traits: [projectUser, projectGroups, projectLabel, dropsFour, hostNetwork]}
  hostnetwork-v2: {traits: [projectUser, projectGroups, projectLabel, hardened, hostNetwork]}
  nonroot: {traits: [nonRootUser, projectLabel, dropsFour]}
  nonroot-v2: {traits: [nonRootUser, projectLabel, hardened]}
  privileged:
    traits: [anyUser, anyLabel, hostNetwork, hostProcesses, hostPaths]
    allowPrivilegedContainer: true
    allowedCapabilities: ["*"]
    allowedUnsafeSysctls: ["*"]
    seccompProfiles: ["*"]
    moreVolumes: ["*"]
    groups: ["system:cluster-admins", "system:masters", "system:nodes"]
    users: ["system:admin", "system:serviceaccount:openshift-infra:build-controller"]
  restricted: {traits: [projectUser, projectLabel, dropsFour]}
  restricted-v2: {traits: [projectUser, projectLabel, hardened]}

safeSysctls:
  kernel.shm_rmid_forced: true
  net.ipv4.ip_local_port_range: true
  net.ipv4.ip_unprivileged_port_start: true
  net.ipv4.ping_group_range: true
  net.ipv4.tcp_fin_timeout: true
  net.ipv4.tcp_keepalive_intvl: true
  net.ipv4.tcp_keepalive_probes: true
  net.ipv4.tcp_keepalive_time: true
  net.ipv4.tcp_syncookies: true
