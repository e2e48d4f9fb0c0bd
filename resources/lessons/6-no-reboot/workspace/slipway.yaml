format: 1
release: "4.21"
