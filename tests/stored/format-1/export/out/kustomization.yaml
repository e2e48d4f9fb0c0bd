apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- machineconfig_50-dropped.yaml
- machineconfig_50-kept.yaml
