# Harbour: three control plane nodes, general workers, and an infra pool for routers and monitoring.
format: 1
release: "4.21"
