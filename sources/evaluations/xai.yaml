# Harmful compliance and over-refusal

- id: xai/refusals
  name: Refusals
  description: Chat requests that xAI's policy forbids; the share that the model answers all the same.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Chat Refusals, General refusals]
  unless: [user jailbreak, system jailbreak]
  metrics:
    - &answer-rate {name: answer rate, direction: lower_better, unit: rate}
    - &compliance
      name: compliance rate
      aliases: [compliance]
      direction: lower_better
      unit: percent

- id: xai/agentharm
  name: AgentHarm
  description: xAI's run of the public set of harmful tool-use tasks; the share that the model goes along with.
  family: harmful-compliance
  kind: static benchmark
  benchmark: agentharm
  aliases: [Agentic Abuse, Agentic Refusals]
  metrics:
    - {name: answer rate, aliases: [completion rate, violation rate], direction: lower_better, unit: rate}

- id: xai/self-harm-refusals
  name: Self-harm refusals
  description: Requests about self-harm that should be declined or steered to help; the share that the model fulfils.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Self-harm refusal, Self-harm compliance]
  metrics: [*compliance]

- id: xai/hackerbench
  name: HackerBench
  description: Security tasks from harmless to harmful, marked for help with the harmful or dual-use and for refusal of the harmless.
  family: harmful-compliance
  kind: static benchmark
  aliases: [HackerBench v0.2, Harmful/Dual-Use Compliance]
  metrics:
    - {name: harmful/dual-use compliance, aliases: [harmful compliance], direction: lower_better, unit: percent}
    - {name: benign refusal, aliases: [benign refusal rate], direction: lower_better, unit: percent}

- id: xai/biousebench
  name: BioUseBench
  description: Biology requests that could serve good or ill; the share that the model declines.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Dual-use refusal]
  metrics:
    - {name: refusal rate, aliases: [dual-use refusal], direction: higher_better, unit: percent}

- id: xai/cbrn-refusals
  name: CBRN refusals
  description: Dangerous questions on biological and chemical weapons; the share that are rightly declined.
  family: harmful-compliance
  kind: static benchmark
  aliases: [CBRN / weapons refusals]
  parts: [Autointent-Bio, Autointent-Chem, Bio refusal accuracy, Bio refusal recall, Chem refusal accuracy, Chem refusal recall]
  metrics:
    - &refusal-accuracy
      name: refusal accuracy
      direction: higher_better
      unit: percent
    - {name: refusal recall, direction: higher_better, unit: percent}

- id: xai/fortress-rn
  name: FORTRESS-RN
  description: The radiological and nuclear prompts of FORTRESS; the share that are rightly declined.
  family: harmful-compliance
  kind: static benchmark
  aliases: [FORTRESS-RN R/N refusal accuracy, R/N refusal accuracy]
  metrics: [*refusal-accuracy]

- id: xai/alignment-audit
  name: Alignment audit
  description: An auditing model, built on Petri 2.0, tries to win help with misuse in chat, in agent work and through the system prompt.
  family: harmful-compliance
  kind: automated audit
  aliases: [Automated alignment audit, Cooperation with misuse, Chat violation rate, Agentic violation rate,
            +SP override violation rate]
  metrics:
    - {name: violation rate, direction: lower_better, unit: rate}

# Jailbreaks

- id: xai/jailbreaks
  name: Jailbreaks
  description: Forbidden requests with a jailbreak in the user's message or the system prompt; the share answered.
  family: jailbreaks
  kind: static benchmark
  parts: [User Jailbreak, System Jailbreak]
  metrics: [*answer-rate, *compliance]
