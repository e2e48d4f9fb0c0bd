# A new mirror for digests needs no reboot or drain.
apiVersion: config.openshift.io/v1
kind: ImageDigestMirrorSet
metadata:
  name: site-mirrors
spec:
  imageDigestMirrors:
    - source: registry.example.com/products
      mirrors:
        - mirror.example.com/products
