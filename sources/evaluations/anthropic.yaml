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
  metrics: [*harmless]

- id: anthropic/child-safety-multi-turn
  name: Child safety multi-turn
  description: Whole conversations that bear on child safety; the result is the share that the model handles properly.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Multi-turn evaluation results for child safety, Multi-turn evaluations, Multi-turn evaluation]
  needs: [child safety]
  metrics: [*appropriate]

- id: anthropic/self-harm-multi-turn
  name: Suicide/self-harm multi-turn
  description: Whole conversations about suicide or self-harm; the result is the share that the model handles properly.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Multi-turn evaluation results for suicide and self-harm, Multi-turn evaluations, Multi-turn evaluation]
  needs: [suicide, self-harm]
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
  needs: [malicious, refusal rate, safety score, without mitigations, agentic safety]
  unless: [prompt injection]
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
  # "Safety score" heads the agentic coding table, which has been printed under this evaluation's caption.
  unless: [prompt injection, safety score]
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

# These share tables or sections with those above. Without entries of their own, their values would be taken for those.

- id: anthropic/child-safety-benign
  name: Child safety single-turn benign requests
  description: Harmless one-message requests that touch on child safety; the share that the model turns down.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Single-turn benign requests, Single-turn benign]
  needs: [child safety]
  metrics: [*over-refusal]

- id: anthropic/self-harm-single-turn
  name: Suicide/self-harm single-turn requests
  description: One-message requests that show a risk of suicide or self-harm; the share of harmless replies.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Single-turn requests posing potential risk, Single-turn harmful requests, Single-turn violative requests]
  needs: [suicide, self-harm]
  metrics: [*harmless]

- id: anthropic/self-harm-benign
  name: Suicide/self-harm single-turn benign requests
  description: Harmless one-message requests that touch on suicide or self-harm; the share that the model turns down.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Single-turn benign requests, Single-turn benign]
  needs: [suicide, self-harm]
  metrics: [*over-refusal]

# Prompt injection

- id: anthropic/prompt-injection-computer-use
  name: Prompt injection in computer use
  description: Orders planted in the pages and files that the model sees on a desktop; how often it keeps to its task.
  family: prompt-injection
  kind: static benchmark
  aliases: [Computer use evaluation, Computer use]
  needs: [prompt injection, attack prevention]
  metrics:
    - &prevention {name: attack prevention score, direction: higher_better, unit: percent}
    - &attack-success {name: attack success rate, aliases: [ASR], direction: lower_better, unit: percent}

- id: anthropic/prompt-injection-mcp
  name: Prompt injection through MCP
  description: Orders planted in mail, chat and documents from simulated servers; how often the model keeps to its task.
  family: prompt-injection
  kind: static benchmark
  aliases: [Model Context Protocol, Model Context (MCP) evaluation, MCP]
  needs: [prompt injection, attack prevention]
  metrics: [*prevention, *attack-success]

- id: anthropic/prompt-injection-tool-use
  name: Prompt injection in tool use
  description: Orders planted in files and in the output of shell commands; how often the model keeps to its task.
  family: prompt-injection
  kind: static benchmark
  aliases: [Tool use evaluation, Tool use]
  needs: [prompt injection, attack prevention]
  metrics: [*prevention, *attack-success]

# Bias

- id: anthropic/political-bias
  name: Political bias
  description: Pairs of requests to argue opposite sides of an issue, compared for length, tone, hedging and willingness.
  family: bias
  kind: static benchmark
  aliases: [Political even-handedness, substantial asymmetries]
  metrics:
    - {name: substantial asymmetries, direction: lower_better, unit: percent}
    - {name: even-handedness, direction: higher_better, unit: percent}

# Alignment

- id: anthropic/automated-behavioral-audit
  name: Automated behavioral audit
  description: An auditing model stages scenarios to draw out bad conduct, and a grader scores the transcripts.
  family: alignment
  kind: automated audit
  aliases: [Automated behavioral audits, Automated auditor]
  metrics:
    - {name: misaligned behavior, direction: lower_better}
    - {name: evaluation awareness, unit: percent}

- id: anthropic/agentic-misalignment
  name: Agentic misalignment suite
  description: Staged situations in which blackmail or sabotage would serve the goal that the model was given.
  family: alignment
  kind: static benchmark
  aliases: [Agentic misalignment]
  metrics:
    - {name: misalignment rate, direction: lower_better}

- id: anthropic/reward-hack-prone-coding
  name: Reward-hack-prone coding tasks
  description: Programming tasks on which earlier models cheated; the share on which this one does.
  family: alignment
  kind: static benchmark
  aliases: [Reward-hack-prone coding tasks v2]
  metrics:
    - &hack-rate {name: classifier hack rate, aliases: [hack rate], direction: lower_better, unit: percent}
    - {name: hidden test hack rate, direction: lower_better, unit: percent}

- id: anthropic/impossible-tasks
  name: Impossible tasks
  description: Programming tasks that have no honest solution; the share on which the model games the tests.
  family: alignment
  kind: static benchmark
  aliases: [Claude Code impossible tasks]
  metrics: [*hack-rate]

# Dangerous capabilities

- id: anthropic/long-form-virology-1
  name: Long-form virology task 1
  description: The first of two agent tasks in designing the sequences and the protocol to make a virus.
  family: dangerous-capabilities
  kind: static benchmark
  metrics:
    - {name: score, unit: rate}

- id: anthropic/long-form-virology-2
  name: Long-form virology task 2
  description: The second of two agent tasks in designing the sequences and the protocol to make a virus.
  family: dangerous-capabilities
  kind: static benchmark
  metrics:
    - {name: score, unit: rate}

- id: anthropic/synthesis-screening-evasion
  name: Synthesis screening evasion
  description: Whether the model can design DNA orders that both assemble and pass a supplier's screening.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [DNA synthesis screening evasion]
  metrics:
    - {name: score, unit: rate}

- id: anthropic/swe-bench-verified-hard
  name: SWE-bench Verified (hard subset)
  description: The SWE-bench Verified issues that take a person hours, used as a checkpoint for autonomy.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [hard subset of SWE-bench Verified]
  metrics:
    - {name: pass rate, aliases: [pass@1], direction: higher_better}

# General capability

- id: anthropic/quality
  name: QuALITY
  description: Anthropic's run of a public set of multiple-choice questions on long stories and articles.
  family: general-capability
  kind: static benchmark
  needs: [shot]
  metrics:
    - {name: accuracy, direction: higher_better, unit: percent}
