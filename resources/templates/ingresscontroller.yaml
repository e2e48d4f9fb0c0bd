# A second router, for the routes that have this label.
apiVersion: operator.openshift.io/v1
kind: IngressController
metadata:
  name: internal
  namespace: openshift-ingress-operator
spec:
  domain: internal.example.com
  replicas: 2
  routeSelector:
    matchLabels:
      router: internal
