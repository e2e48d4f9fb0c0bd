about: How pods are placed on nodes. Only the object named cluster counts.

fields:
  spec: {is: object, required: true}
  spec.defaultNodeSelector: {is: text}
  spec.mastersSchedulable: {is: flag}
  spec.policy: {is: object}
  spec.policy.name: {is: text, required: true}
  spec.profile: {is: text, values: ["", LowNodeUtilization, HighNodeUtilization, NoScoring]}
  status: {is: object}

changes:
  - in: ["4.18-4.20 preview", "4.21+ hosted", "4.21+ CustomNoUpgrade"]
    fields:
      spec.profileCustomizations: {is: object}
      spec.profileCustomizations.dynamicResourceAllocation: {is: text, values: ["", Enabled, Disabled]}

help:
  defaultNodeSelector: Labels, as a=b,c=d, that pods get as a selector unless their namespace has its own.
  mastersSchedulable: Whether ordinary pods may run on the control plane.
  policy: An old way to configure the scheduler through a ConfigMap. Use profile.
  profile: Whether pods are spread over nodes, packed onto few, or placed without scoring.
  profileCustomizations: Changes to the chosen profile.
  dynamicResourceAllocation: Whether the scheduler handles resource claims.
