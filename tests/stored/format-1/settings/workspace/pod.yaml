apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, labels: {app: web}}
spec:
  nodeSelector: {zone: a}
  tolerations: [{key: edge, value: "yes", effect: NoSchedule}]
  containers: [{name: web, image: "registry.example.com/web:1"}]
