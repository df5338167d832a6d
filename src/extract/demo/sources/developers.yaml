# Invented for the demo.
- id: example-labs
  name: Example Labs
