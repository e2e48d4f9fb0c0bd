# To see how it differs from prod, open
# Compare and choose prod beside From.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
patches:
  - path: kubelet.yaml
