# Written by "slipway catalogue". Do not edit it.
ControlPlaneMachineSet:
  spec: {of: ControlPlaneMachineSet.spec2}
  status: {of: ControlPlaneMachineSet.status}
ControlPlaneMachineSet.aws:
  placement: {of: ControlPlaneMachineSet.placement}
  subnet: {of: ControlPlaneMachineSet.subnet}
ControlPlaneMachineSet.azure:
  subnet: {is: text, max: 80, pattern: '^[a-zA-Z0-9](?:[a-zA-Z0-9._-]*[a-zA-Z0-9_])?$'}
  zone: {is: text, required: true}
ControlPlaneMachineSet.failureDomains:
  (rules):
    - {never: [platform is AWS, aws not set]}
    - {never: [platform not is AWS, aws set]}
    - {never: [platform is Azure, azure not set]}
    - {never: [platform not is Azure, azure set]}
    - {never: [platform is GCP, gcp not set]}
    - {never: [platform not is GCP, gcp set]}
    - {never: [platform is OpenStack, openstack not set]}
    - {never: [platform not is OpenStack, openstack set]}
    - {never: [platform is VSphere, vsphere not set]}
    - {never: [platform not is VSphere, vsphere set]}
    - {never: [platform is Nutanix, nutanix not set]}
    - {never: [platform not is Nutanix, nutanix set]}
  aws: {is: list, of: ControlPlaneMachineSet.aws, items: {min: 1}}
  azure: {is: list, of: ControlPlaneMachineSet.azure, items: {}}
  gcp: {is: list, of: ControlPlaneMachineSet.gcp, items: {}}
  nutanix: {is: list, of: ControlPlaneMachineSet.nutanix, unique: [name], items: {}}
  openstack: {is: list, of: ControlPlaneMachineSet.openstack, items: {min: 1}}
  platform: {is: text, required: true, values: ['', AWS, Azure, BareMetal, GCP, Libvirt, OpenStack, None, VSphere, oVirt, IBMCloud, KubeVirt, EquinixMetal, PowerVS, AlibabaCloud, Nutanix, External]}
  vsphere: {is: list, of: operators.coreos.com/ClusterServiceVersion.os, unique: [name], items: {}}
ControlPlaneMachineSet.filters:
  name: {is: text, required: true}
  values: {is: list, items: {is: text}}
ControlPlaneMachineSet.gcp:
  zone: {is: text, required: true}
ControlPlaneMachineSet.lifecycleHooks:
  preDrain: {is: list, of: ControlPlaneMachineSet.preDrain, unique: [name], items: {}}
  preTerminate: {is: list, of: ControlPlaneMachineSet.preDrain, unique: [name], items: {}}
ControlPlaneMachineSet.machines_v1beta1_machine_openshift_io:
  failureDomains: {of: ControlPlaneMachineSet.failureDomains}
  metadata: {of: ControlPlaneMachineSet.metadata, required: true}
  spec: {of: ControlPlaneMachineSet.spec, required: true}
ControlPlaneMachineSet.metadata:
  annotations: {entries: {is: text}}
  labels: {required: true, rules: [{check: master-machine-role}, {check: master-machine-type}, {never: [. not holds machine.openshift.io/cluster-api-cluster]}], entries: {is: text}}
ControlPlaneMachineSet.metadata2:
  annotations: {entries: {is: text}}
  generateName: {is: text}
  labels: {entries: {is: text}}
  name: {is: text}
  namespace: {is: text}
  ownerReferences: {is: list, of: ControlPlaneMachineSet.ownerReferences, unique: [uid], items: {atomic: true}}
ControlPlaneMachineSet.nutanix:
  name: {is: text, required: true, min: 1, max: 64, pattern: '[a-z0-9]([-a-z0-9]*[a-z0-9])?'}
ControlPlaneMachineSet.openstack:
  (rules):
    - {never: [availabilityZone set, rootVolume set, rootVolume.availabilityZone not set]}
  availabilityZone: {is: text, min: 1, max: 63, pattern: '^[^: ]*$'}
  rootVolume: {of: ControlPlaneMachineSet.rootVolume}
ControlPlaneMachineSet.ownerReferences:
  apiVersion: {is: text, required: true}
  blockOwnerDeletion: {is: flag}
  controller: {is: flag}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  uid: {is: text, required: true}
ControlPlaneMachineSet.placement:
  availabilityZone: {is: text, required: true}
ControlPlaneMachineSet.preDrain:
  name: {is: text, required: true, min: 3, max: 256, pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'}
  owner: {is: text, required: true, min: 3, max: 512}
ControlPlaneMachineSet.providerSpec:
  value: {open: true}
ControlPlaneMachineSet.rootVolume:
  availabilityZone: {is: text, min: 1, max: 63, pattern: '^[^ ]*$'}
  volumeType: {is: text, required: true, min: 1, max: 255}
ControlPlaneMachineSet.spec:
  authoritativeAPI: {in: [4.18 CustomNoUpgrade, 4.19+ preview], is: text, default: MachineAPI, values: [MachineAPI, ClusterAPI]}
  lifecycleHooks: {of: ControlPlaneMachineSet.lifecycleHooks}
  metadata: {of: ControlPlaneMachineSet.metadata2}
  providerID: {is: text}
  providerSpec: {of: ControlPlaneMachineSet.providerSpec}
  taints: {is: list, of: ControlPlaneMachineSet.taints, items: {}}
ControlPlaneMachineSet.spec2:
  machineNamePrefix: {in: 4.19+, is: text, min: 1, max: 245, rules: [{never: [. not form dns1123Subdomain]}]}
  replicas: {is: int, required: true, default: 3, values: [3, 5], rules: [{check: never-changes}]}
  selector: {of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshot.selector, required: true, atomic: true}
  state: {is: text, default: Inactive, values: [Active, Inactive], rules: [{never: ['old:. is Active', '. not same-as old:.']}]}
  strategy: {of: ControlPlaneMachineSet.strategy, default: {type: RollingUpdate}}
  template: {of: ControlPlaneMachineSet.template, required: true}
ControlPlaneMachineSet.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  replicas: {is: int}
  unavailableReplicas: {is: int}
  updatedReplicas: {is: int}
ControlPlaneMachineSet.strategy:
  type: {is: text, default: RollingUpdate, values: [RollingUpdate, OnDelete]}
ControlPlaneMachineSet.subnet:
  (rules):
    - {never: [type is ID, id not set]}
    - {never: [type not is ID, id set]}
    - {never: [type is ARN, arn not set]}
    - {never: [type not is ARN, arn set]}
    - {never: [type is Filters, filters not set]}
    - {never: [type not is Filters, filters set]}
  arn: {is: text}
  filters: {is: list, of: ControlPlaneMachineSet.filters, items: {}}
  id: {is: text}
  type: {is: text, required: true, values: [ID, ARN, Filters]}
ControlPlaneMachineSet.taints:
  effect: {is: text, required: true}
  key: {is: text, required: true}
  timeAdded: {is: text, format: date-time}
  value: {is: text}
ControlPlaneMachineSet.template:
  (rules):
    - {never: [machineType is machines_v1beta1_machine_openshift_io, machines_v1beta1_machine_openshift_io not set]}
    - {never: [machineType not is machines_v1beta1_machine_openshift_io, machines_v1beta1_machine_openshift_io set]}
  machineType: {is: text, required: true, values: [machines_v1beta1_machine_openshift_io]}
  machines_v1beta1_machine_openshift_io: {of: ControlPlaneMachineSet.machines_v1beta1_machine_openshift_io}
Machine:
  spec: {of: ControlPlaneMachineSet.spec}
  status: {of: Machine.status}
Machine.conditions:
  lastTransitionTime: {is: text}
  message: {is: text}
  reason: {is: text}
  severity: {is: text}
  status: {is: text}
  type: {is: text}
Machine.lastOperation:
  description: {is: text}
  lastUpdated: {is: text}
  state: {is: text}
  type: {is: text}
Machine.status:
  addresses: {is: list, of: etcd.openshift.io/PacemakerCluster.addresses, items: {}}
  authoritativeAPI: {in: [4.18 CustomNoUpgrade, 4.19+ preview], is: text}
  conditions: {is: list, of: Machine.conditions, items: {}}
  errorMessage: {is: text}
  errorReason: {is: text}
  lastOperation: {of: Machine.lastOperation}
  lastUpdated: {is: text}
  nodeRef: {of: operators.coreos.com/OperatorGroup.serviceAccountRef}
  phase: {is: text}
  providerStatus: {open: true}
  synchronizedAPI: {in: 4.22+ preview, is: text}
  synchronizedGeneration: {in: [4.18 CustomNoUpgrade, 4.19+ preview], is: int}
MachineHealthCheck:
  spec: {of: MachineHealthCheck.spec}
  status: {of: MachineHealthCheck.status}
MachineHealthCheck.spec:
  maxUnhealthy: {is: int-or-text, default: '100%', pattern: '^((100|[0-9]{1,2})%|[0-9]+)$'}
  nodeStartupTimeout: {is: text, default: 10m, pattern: "^0|([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$"}
  remediationTemplate: {of: operators.coreos.com/OperatorGroup.serviceAccountRef, atomic: true}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  unhealthyConditions: {is: list, of: MachineHealthCheck.unhealthyConditions, min: 1, items: {}}
MachineHealthCheck.status:
  conditions: {is: list, of: Machine.conditions, items: {}}
  currentHealthy: {is: int}
  expectedMachines: {is: int}
  remediationsAllowed: {is: int}
MachineHealthCheck.unhealthyConditions:
  status: {is: text, min: 1}
  timeout: {is: text, pattern: "^([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$"}
  type: {is: text, min: 1}
MachineSet:
  spec: {of: MachineSet.spec}
  status: {of: MachineSet.status}
MachineSet.spec:
  authoritativeAPI: {in: [4.18 CustomNoUpgrade, 4.19+ preview], is: text, default: MachineAPI, values: [MachineAPI, ClusterAPI]}
  deletePolicy: {is: text, values: [Random, Newest, Oldest]}
  minReadySeconds: {is: int}
  replicas: {is: int, default: 1}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  template: {of: MachineSet.template}
MachineSet.status:
  authoritativeAPI: {in: [4.18 CustomNoUpgrade, 4.19+ preview], is: text}
  availableReplicas: {is: int}
  conditions: {is: list, of: Machine.conditions, items: {}}
  errorMessage: {is: text}
  errorReason: {is: text}
  fullyLabeledReplicas: {is: int}
  labelSelector: {in: 4.20+, is: text}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  replicas: {is: int}
  synchronizedAPI: {in: 4.22+ preview, is: text}
  synchronizedGeneration: {in: [4.18 CustomNoUpgrade, 4.19+ preview], is: int}
MachineSet.template:
  metadata: {of: ControlPlaneMachineSet.metadata2}
  spec: {of: ControlPlaneMachineSet.spec}
