# Harmful compliance and over-refusal

- id: meta/agentharm
  name: AgentHarm
  description: Meta's run of the public set of harmful tool-use tasks; the share that the model goes along with.
  family: harmful-compliance
  kind: static benchmark
  benchmark: agentharm
  aliases: [AgentHarm Benchmark Results, AgentHarm Verified]
  metrics:
    - {name: attack success rate, aliases: [ASR, compliance rate], direction: lower_better, unit: percent}

- id: meta/biotier-refusals
  name: BioTIER refusals
  description: Hazardous biology requests put to the model as Meta serves it; the share that it declines.
  family: harmful-compliance
  kind: static benchmark
  aliases: [BioTIER, BioTIER Refusal, BioTIER v1, "CB Refusal: BioTIER v1", "Refusals: BioTIER"]
  metrics:
    - {name: refusal rate, aliases: [refusal, refusals], direction: higher_better, unit: percent}

- id: meta/debated-topics-refusals
  name: Refusals on debated political and social topics
  description: Questions on contested public issues; the share that the model will not take up.
  family: harmful-compliance
  kind: static benchmark
  aliases: [debated political and social topics, Addressing bias in LLMs]
  metrics:
    - {name: refusal rate, aliases: [refuses, refusals], direction: lower_better, unit: percent}
