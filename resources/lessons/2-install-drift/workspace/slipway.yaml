format: 1
release: "4.21"
silence:
  - {rule: install-config-unfilled, reason: Nothing is installed from a lesson.}
