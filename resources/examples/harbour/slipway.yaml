# Harbour: three control plane nodes, general workers, and an infra pool for routers and monitoring.
format: 1
release: "4.21"
silence:
  - rule: schema-none
    reason: Kubernetes' own kinds have no built-in schema.
  - rule: uid-range-assumed
    reason: No manifest here names a UID.
