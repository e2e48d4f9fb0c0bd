format: 1
release: "4.21"
clusters:
  - {name: stage, paths: [overlays/stage]}
  - {name: prod, paths: [overlays/prod]}
  - {name: edge, paths: [overlays/edge]}
