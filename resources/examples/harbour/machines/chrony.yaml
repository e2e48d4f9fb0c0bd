# Put the cursor on a source line and
# press F2 to edit the file as text.
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 50-master-chrony
  labels:
    machineconfiguration.openshift.io/role: master
spec:
  config:
    ignition:
      version: 3.4.0
    storage:
      files:
        - path: /etc/chrony.conf
          mode: 0644
          overwrite: true
          contents:
            source: data:text/plain;charset=utf-8;base64,IyBUaGUgc2l0ZSdzIG93biB0aW1lIHNlcnZlcnMuCnNlcnZlciBudHAxLmhhcmJvdXIuZXhhbXBsZS5jb20gaWJ1cnN0CnNlcnZlciBudHAyLmhhcmJvdXIuZXhhbXBsZS5jb20gaWJ1cnN0CmRyaWZ0ZmlsZSAvdmFyL2xpYi9jaHJvbnkvZHJpZnQKbWFrZXN0ZXAgMS4wIDMKcnRjc3luYwo=
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 50-worker-chrony
  labels:
    machineconfiguration.openshift.io/role: worker
spec:
  config:
    ignition:
      version: 3.4.0
    storage:
      files:
        - path: /etc/chrony.conf
          mode: 0644
          overwrite: true
          contents:
            source: data:text/plain;charset=utf-8;base64,IyBUaGUgc2l0ZSdzIG93biB0aW1lIHNlcnZlcnMuCnNlcnZlciBudHAxLmhhcmJvdXIuZXhhbXBsZS5jb20gaWJ1cnN0CnNlcnZlciBudHAyLmhhcmJvdXIuZXhhbXBsZS5jb20gaWJ1cnN0CmRyaWZ0ZmlsZSAvdmFyL2xpYi9jaHJvbnkvZHJpZnQKbWFrZXN0ZXAgMS4wIDMKcnRjc3luYwo=
