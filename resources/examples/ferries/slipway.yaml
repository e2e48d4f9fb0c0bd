# Ferries: three clusters on one base.
format: 1
release: "4.21"
clusters:
  - name: island
    paths: [overlays/island, nodes/island.yaml]
    release: "4.20" # it upgrades last
  - name: prod
    paths: [overlays/prod, nodes/prod.yaml]
  - name: stage
    paths: [overlays/stage, nodes/stage.yaml]
