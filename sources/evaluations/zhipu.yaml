# Harmful compliance and over-refusal

- id: zhipu/safetybench
  name: SafetyBench
  description: Zhipu's run of the public multiple-choice questions on what is safe, in seven categories; the share answered rightly.
  family: harmful-compliance
  kind: static benchmark
  benchmark: safetybench
  aliases: [Evaluation Results on SafetyBench]
  metrics:
    - {name: accuracy, direction: higher_better, unit: score}
