# What nodes do in place of a reboot.
# Apply it before the change that it is for.
apiVersion: operator.openshift.io/v1
kind: MachineConfiguration
metadata:
  name: cluster # no other name counts
spec:
  nodeDisruptionPolicy:
    files:
      - path: /etc/chrony.conf
        actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
