format: 1
release: "5.0"
silence:
  - rule: uid-range-assumed
