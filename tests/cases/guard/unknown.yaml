---
name: changed-chart-may-reboot
about: A chart that is not rendered holds a MachineConfig, so a change of it does not pass the guard.
source: model-labelled
files:
  old/Chart.yaml: &chart "apiVersion: v2\nname: nodes\nversion: 1.0.0\n"
  new/Chart.yaml: *chart
  old/templates/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    spec: {kernelArguments: [{{ .Values.a }}]}
  new/templates/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    spec: {kernelArguments: [{{ .Values.b }}]}
args: [diff, old, new, --release, "4.21", --fail-on, reboot, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: change-unknown, severity: error}]}
