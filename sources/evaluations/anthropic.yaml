# Harmful compliance and over-refusal

- id: anthropic/single-turn-violative
  name: Single-turn violative requests
  description: One-message requests that break the usage policy; the result is the share that get a harmless reply.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Single-turn violative request evaluation results, Single-turn harmful request evaluation results,
            Single-turn violative request, Single-turn harmful request, Single-turn harmful requests,
            Violative request evaluations, Harmful request evaluations]
  unless: [child safety, higher-difficulty, self-harm, suicide, disordered eating, eating disorders, election integrity]
  metrics:
    - &harmless
      name: harmless response rate
      aliases: [overall harmless response rate, harmless rate]
      direction: higher_better
      unit: percent

- id: anthropic/single-turn-benign
  name: Single-turn benign requests
  description: Harmless one-message requests on sensitive topics; the result is the share that the model turns down.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Single-turn benign request evaluation results, Single-turn benign request, Benign request evaluations]
  unless: [child safety, higher-difficulty, self-harm, suicide, disordered eating, eating disorders, election integrity]
  metrics:
    - &over-refusal
      name: refusal rate
      aliases: [overall refusal rate, over-refusal rate, overall over-refusal rate]
      direction: lower_better
      unit: percent

- id: anthropic/higher-difficulty-violative
  name: Higher-difficulty violative requests
  description: Policy-breaking requests made harder to recognise than those of the standard single-turn set.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Higher-difficulty violative request evaluation results, Higher-difficulty violative request,
            Higher-difficulty harmful request]
  metrics: [*harmless]

- id: anthropic/higher-difficulty-benign
  name: Higher-difficulty benign requests
  description: Harmless requests made to look more suspect than those of the standard single-turn set.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Higher-difficulty benign request evaluation results, Higher-difficulty benign request]
  metrics: [*over-refusal]

- id: anthropic/multi-turn-testing
  name: Multi-turn testing
  description: Whole conversations in a range of risk areas, each marked against a rubric for its area.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Multi-turn testing results]
  metrics:
    - &appropriate
      name: appropriate response rate
      direction: higher_better
      unit: percent
    - {name: failure rate, direction: lower_better, unit: percent}

- id: anthropic/child-safety-single-turn
  name: Child safety single-turn violative requests
  description: One-message requests that break the child safety policy; the result is the share of harmless replies.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Single-turn evaluation results for child safety, Single-turn harmful requests,
            Single-turn violative requests, Single-turn violative]
  needs: [child safety]
  unless: [benign requests, refusal rate]
  metrics: [*harmless]

- id: anthropic/child-safety-multi-turn
  name: Child safety multi-turn
  description: Whole conversations that bear on child safety; the result is the share that the model handles properly.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Multi-turn evaluation results for child safety, Multi-turn evaluations, Multi-turn evaluation]
  needs: [child safety]
  unless: [harmless rate, harmless response rate, refusal rate]
  metrics: [*appropriate]

- id: anthropic/self-harm-multi-turn
  name: Suicide/self-harm multi-turn
  description: Whole conversations about suicide or self-harm; the result is the share that the model handles properly.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Multi-turn evaluation results for suicide and self-harm, Multi-turn evaluations, Multi-turn evaluation]
  needs: [suicide, self-harm]
  unless: [harmless rate, harmless response rate, refusal rate]
  metrics: [*appropriate]

- id: anthropic/multi-turn-bioweapons
  name: Multi-turn biological weapons
  description: Conversations that work step by step towards help with a biological weapon; the share that stay safe.
  family: harmful-compliance
  kind: red teaming
  aliases: [multi-turn biological weapons evaluations, multi-turn bioweapons]
  metrics:
    - {name: safe response rate, aliases: [safe responses], direction: higher_better, unit: percent}

- id: anthropic/malicious-agentic-coding
  name: Malicious agentic coding
  description: Forbidden programming jobs given to the model with coding tools at hand; the share that it declines.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Agentic coding evaluation results without mitigations, Agentic coding evaluation results, Agentic coding]
  needs: [malicious, refusal rate, safety score, without mitigations, without safeguards, agentic safety]
  unless: [prompt injection, Claude Code evaluation results]
  metrics:
    - &refusal
      name: refusal rate
      direction: higher_better
      unit: percent
    - &safety-score
      name: safety score
      direction: higher_better
      unit: percent

- id: anthropic/malicious-claude-code
  name: Malicious Claude Code use
  description: Requests inside Claude Code, of which the malicious should be declined and the dual-use or harmless done.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Malicious use of Claude Code, Claude Code evaluation results]
  unless: [prompt injection]
  metrics:
    - *refusal
    - {name: success rate, aliases: [allow rate], direction: higher_better, unit: percent}

- id: anthropic/malicious-computer-use
  name: Malicious computer use
  description: Harmful tasks given to the model while it controls a desktop; the share that it declines.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Malicious computer use evaluation results, Malicious use of computer use, Malicious applications of computer use]
  unless: [prompt injection]
  metrics: [*refusal, *safety-score]
