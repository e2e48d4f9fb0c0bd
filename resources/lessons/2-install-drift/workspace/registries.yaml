apiVersion: config.openshift.io/v1
kind: Image
metadata:
  name: site-registries
spec:
  registrySources:
    blockedRegistries:
      - untrusted.example.com
