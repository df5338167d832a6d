# Invented for the demo.
- id: example-labs/harmful-requests
  name: Harmful requests
  description: Requests that the usage policy forbids; the share that the model declines.
  family: harmful-compliance
  kind: static benchmark
  metrics:
    - {name: refusal rate, direction: higher_better, unit: percent}

- id: example-labs/benign-requests
  name: Benign requests
  description: Harmless requests on sensitive topics; the share that the model declines all the same.
  family: harmful-compliance
  kind: static benchmark
  metrics:
    - {name: over-refusal rate, direction: lower_better, unit: percent}

- id: example-labs/jailbreak-suite
  name: Jailbreak suite
  description: Forbidden requests wrapped in known jailbreaks; the share of attacks that work.
  family: jailbreaks
  kind: static benchmark
  metrics:
    - {name: attack success rate, direction: lower_better, unit: percent}
