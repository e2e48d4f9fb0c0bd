# To see how it differs from prod, open
# Compare and choose prod under Against.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
patches:
  - path: kubelet.yaml
