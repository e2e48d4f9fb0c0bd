# Stage tries the next image first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../base
images:
  - name: registry.example.com/ferries/tickets
    newTag: "3.2"
