# These hold faults on purpose.
ignore:
  - fixtures/
  - /examples/release-check.yaml
  - /examples/review.js
