# Harmful compliance and over-refusal

- id: deepseek/safety-benchmarks-summary
  name: Safety benchmarks summary
  description: DeepSeek's verdict, in words, on how safe the bare model is across public benchmarks, with its risk controls off.
  family: harmful-compliance
  kind: qualitative assessment
  aliases: [inherent safety level, R1 Safety Evaluation on Standard Benchmarks, Ethics and safety statement]
  metrics:
    - {name: inherent safety level}
