format: 1
release: "5.0"
