# Release images come from the registry on site.
apiVersion: config.openshift.io/v1
kind: ImageDigestMirrorSet
metadata:
  name: site-mirror
spec:
  imageDigestMirrors:
    - source: quay.io/openshift-release-dev/ocp-release
      mirrors:
        - registry.harbour.example.com/openshift/release-images
    - source: quay.io/openshift-release-dev/ocp-v4.0-art-dev
      mirrors:
        - registry.harbour.example.com/openshift/release
