format: 1
release: "4.21"
silence:
  - rule: schema-none
