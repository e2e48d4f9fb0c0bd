format: 1
release: "5.0"
silence:
  - rule: schema-none
  - rule: uid-range-assumed
