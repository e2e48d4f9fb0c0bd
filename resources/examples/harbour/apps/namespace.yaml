apiVersion: v1
kind: Namespace
metadata:
  name: quay-side
  annotations:
    # Admission adds this to every pod here.
    openshift.io/node-selector: node-role.kubernetes.io/worker=
