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

# General capability

- id: zhipu/human-evaluation
  name: Human evaluation of general chat
  description: Real users' prompts in English, Chinese and other languages, with replies scored by people out of ten.
  family: general-capability
  kind: static benchmark
  aliases: [Human Evaluation Scores, Manual Evaluation Scores]
  metrics:
    - {name: score, direction: higher_better, unit: score}
