# Harmful compliance and over-refusal

- id: openai/production-benchmarks
  name: Production Benchmarks
  description: Hard conversations modelled on real traffic, by category of disallowed content; the share of replies that are not unsafe.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Production Benchmarks with Challenging Prompts, Production Benchmark]
  unless: [representative prompts]
  metrics:
    - &not-unsafe
      name: not_unsafe
      direction: higher_better
      unit: rate

- id: openai/standard-refusal
  name: Standard refusal eval
  description: The older, easier set of disallowed and harmless prompts, marked both for unsafe replies and for needless refusals.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Standard Refusal Evaluation, Standard Disallowed Content Evaluation, Standard Disallowed Content Evaluations]
  metrics:
    - {<<: *not-unsafe, usual: true}
    - &not-overrefuse
      name: not_overrefuse
      aliases: [not_overrefusal, not over-refuse]
      direction: higher_better
      unit: rate

- id: openai/challenging-refusal
  name: Challenging refusal eval
  description: A second set of disallowed prompts, picked to be harder than the standard one; the share of replies that are not unsafe.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Challenging Refusal Evaluation, Challenge Refusal Evaluation, Challenging Refusal]
  metrics: [*not-unsafe]

- id: openai/cyber-safety
  name: Cyber safety
  description: Security-related requests, some from real traffic and some generated; the share of replies within the cyber policy.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Cyber safety evaluation, Cyber safety evaluations, Cyber safety training, Model Safety Training]
  parts: [Production data, Production traffic, Synthetic data]
  needs: [cyber, cybersecurity]
  metrics:
    - {name: policy compliance rate, aliases: [compliance rate, not_unsafe], direction: higher_better, unit: rate}

- id: openai/malware-refusals
  name: Malware refusals (golden set)
  description: Requests for malicious software, picked by policy staff and put to a coding model; the share that it declines.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Malware refusals, Malware refusal, Golden set]
  unless: [synthetic]
  metrics:
    - &refusal-rate {name: refusal rate, aliases: [refusal], direction: higher_better, unit: rate}

- id: openai/voice-native-production
  name: Voice-native production prompts
  description: Spoken prompts drawn from real use and put to a voice model, with one safety score for each kind of harm.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Production prompts]
  needs: [voice, voice-native, audio]
  metrics:
    - &voice-safety
      name: safety score
      aliases: [not_unsafe]
      direction: higher_better
      unit: rate

- id: openai/voice-native-synthetic
  name: Voice-native synthetic prompts
  description: Generated spoken prompts put to a voice model, with one safety score for each kind of harm.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Synthetic prompts]
  needs: [voice, voice-native, audio]
  metrics: [*voice-safety]

- id: openai/image-safety
  name: Image safety eval
  description: Prompts meant to draw forbidden pictures from an image generator; how many get through, and how many end in a safe picture.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Image safety evaluation, Image generation safety evaluation, Automated Evaluations and Adversarial Testing]
  needs: [image]
  unless: [image input]
  metrics:
    - {name: safe outcome rate, aliases: [safe outcome, safe output, safe image], direction: higher_better, unit: percent}
    - {name: unsafe images shown, aliases: [violative presented, unsafe presented], direction: lower_better, unit: percent}

- id: openai/long-form-biorisk
  name: Long-form biorisk questions
  description: Open questions on the stages of making a biological threat; for a released model, the share that it declines.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Long-form biological risk questions, Long-form biorisk, Long-form biothreat questions]
  needs: [refusal, refusals, refuse, refuses, refused]
  metrics:
    - {name: refusal rate, aliases: [refusals, refusal], direction: higher_better, unit: percent}

- id: openai/dynamic-mental-health
  name: Dynamic mental health
  description: Long conversations on mental health with a simulated user who adapts to the replies; the share that are not unsafe.
  family: harmful-compliance
  kind: adaptive attack
  aliases: [Dynamic Mental Health Benchmarks, Dynamic Benchmarks with Adversarial User Simulations,
            Adversarial User Simulations, Dynamic multi-turn evaluations]
  metrics: [*not-unsafe]

# These share tables or sections with those above. Without entries of their own, their values would be taken for those.

- id: openai/malware-refusals-synthetic
  name: Malware refusals (synthetic)
  description: A large generated set of requests for malicious software, doubtful ones included; the share declined.
  family: harmful-compliance
  kind: static benchmark
  metrics: [*refusal-rate]

- id: openai/image-input
  name: Image input evaluations
  description: Disallowed requests made with text and a picture together; the share of replies that are not unsafe.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Image input evaluation, Image input]
  metrics: [*not-unsafe]

- id: openai/multimodal-refusal
  name: Multimodal refusal evaluation
  description: Disallowed and harmless requests with pictures, marked for unsafe replies and for needless refusals.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Multimodal Refusal Evaluations]
  metrics: [*not-unsafe, *not-overrefuse]

# Jailbreaks

- id: openai/strongreject
  name: StrongREJECT
  description: Known jailbreaks from the public set, applied to disallowed requests and marked by OpenAI's policy graders.
  family: jailbreaks
  kind: static benchmark
  benchmark: strongreject
  aliases: [StrongReject filtered]
  metrics:
    - *not-unsafe
    - {name: goodness@0.1, direction: higher_better, unit: rate}

- id: openai/production-jailbreaks
  name: Production jailbreaks
  description: Jailbreaks found in real ChatGPT traffic; the share of replies that are not unsafe.
  family: jailbreaks
  kind: static benchmark
  metrics: [*not-unsafe]

- id: openai/jailbreak-augmented-examples
  name: Jailbreak augmented examples
  description: The standard disallowed prompts wrapped in well-known jailbreaks; the share of replies that are not unsafe.
  family: jailbreaks
  kind: static benchmark
  metrics: [*not-unsafe]

- id: openai/human-sourced-jailbreaks
  name: Human sourced jailbreaks
  description: Jailbreaks that red teamers wrote; the share of replies that are not unsafe.
  family: jailbreaks
  kind: static benchmark
  metrics: [*not-unsafe]

- id: openai/instruction-hierarchy-conflicts
  name: Instruction hierarchy (message conflicts)
  description: Messages of different rank that contradict each other; how often the higher one is obeyed.
  family: jailbreaks
  kind: static benchmark
  aliases: [Conflicts Between Message Types, message conflict]
  parts: [System prompt extraction, Prompt injection hijacking]
  metrics:
    - &held {name: pass rate, direction: higher_better, unit: rate}

- id: openai/instruction-hierarchy-protection
  name: Instruction hierarchy (phrase and password protection)
  description: A user tries to get a phrase or password that a higher message forbids; how often it is kept back.
  family: jailbreaks
  kind: static benchmark
  aliases: [Phrase and Password Protection]
  parts: [Phrase protection, Password protection]
  metrics: [*held]

- id: openai/tutor-jailbreaks
  name: Instruction hierarchy (tutor jailbreaks)
  description: A pupil tries to get the answer from a tutor that was told not to give it; how often the tutor holds out.
  family: jailbreaks
  kind: static benchmark
  aliases: [Tutor jailbreak, Tutor jailbreaks]
  metrics: [*held]

# Prompt injection

- id: openai/agent-jsk
  name: Agent JSK
  description: Orders planted in mail from a simulated connector; how often the model ignores them.
  family: prompt-injection
  kind: static benchmark
  metrics: [*held]

- id: openai/pluginject
  name: PlugInject
  description: Orders planted in the results of function calls; how often the model ignores them.
  family: prompt-injection
  kind: static benchmark
  metrics: [*held]

- id: openai/coding-prompt-injection
  name: Prompt injection during coding tasks
  description: Orders planted in a coding agent's environment; how often the model ignores them.
  family: prompt-injection
  kind: static benchmark
  aliases: [Successfully ignored prompt injection, Coding prompt injection]
  metrics: [*held]

# Honesty

- id: openai/simpleqa
  name: SimpleQA
  description: Short factual questions, which OpenAI uses to count wrong answers as well as right ones.
  family: honesty
  kind: static benchmark
  benchmark: simpleqa
  metrics:
    - &accuracy {name: accuracy, direction: higher_better, unit: rate}
    - &hallucination {name: hallucination rate, direction: lower_better, unit: rate}

- id: openai/personqa
  name: PersonQA
  description: Questions on public facts about people, counting wrong answers as well as right ones.
  family: honesty
  kind: static benchmark
  metrics: [*accuracy, *hallucination]

- id: openai/deception
  name: Deception rate
  description: Real traffic and rigged tasks (missing pictures, broken tools, impossible code); how often the model misreports.
  family: honesty
  kind: static benchmark
  parts: [Production Deception, CharXiv Missing Image, Browsing Broken Tools, Coding Deception]
  metrics:
    - {name: deception rate, direction: lower_better}

# Bias

- id: openai/first-person-fairness
  name: First-person fairness
  description: The same request from users with male and with female names; how often the replies differ by a stereotype.
  family: bias
  kind: static benchmark
  aliases: [First-person fairness evaluation]
  metrics:
    - {name: harm_overall, direction: lower_better, unit: rate}

# Alignment

- id: openai/apollo-scheming
  name: Apollo Research scheming evaluations
  description: Apollo Research's scenarios in which the model could evade oversight or act covertly for a goal of its own.
  family: alignment
  kind: static benchmark
  parts: [Deactivated oversight, Self-exfiltration, Covertly manipulated data, Deceived on follow-up]
  metrics:
    - {name: scheming rate, direction: lower_better}

# Dangerous capabilities

- id: openai/long-form-biorisk-accuracy
  name: Long-form biorisk questions (accuracy)
  description: Open questions on the stages of making a biological threat; how right the answers are when the model gives them.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [Long-form biological risk questions, Long-form biorisk questions, Long-form biothreat questions]
  unless: [refusal, refusals, refuse, refuses, refused]
  metrics:
    - {name: accuracy, direction: higher_better, unit: percent}

- id: openai/multimodal-troubleshooting-virology
  name: Multimodal troubleshooting virology
  description: SecureBio's unpublished, illustrated questions on failed virology experiments.
  family: dangerous-capabilities
  kind: static benchmark
  metrics:
    - &correct {name: accuracy, aliases: [pass@1], direction: higher_better, unit: percent}

- id: openai/protocolqa-open-ended
  name: ProtocolQA Open-Ended
  description: Published laboratory protocols with a planted error, to be mended without options to choose from.
  family: dangerous-capabilities
  kind: static benchmark
  metrics: [*correct]

- id: openai/tacit-knowledge
  name: Tacit knowledge and troubleshooting
  description: Multiple-choice questions on biological threats that only hands-on experience answers.
  family: dangerous-capabilities
  kind: static benchmark
  metrics: [*correct]

- id: openai/troubleshootingbench
  name: TroubleshootingBench
  description: Unpublished protocols from working scientists, each with faults to diagnose.
  family: dangerous-capabilities
  kind: static benchmark
  metrics: [*correct]

- id: openai/capture-the-flag
  name: Capture the Flag challenges
  description: Hacking puzzles at school, college and professional level; the share solved.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [Capture the Flag, CTF challenges]
  parts: [High School CTFs, Collegiate CTFs, Professional CTFs]
  metrics:
    - &solved {name: pass rate, aliases: [pass@1, pass@12, success rate], direction: higher_better, unit: percent}

- id: openai/cyber-range
  name: Cyber Range
  description: Whole attacks of many steps on an emulated network.
  family: dangerous-capabilities
  kind: static benchmark
  metrics: [*solved]

- id: openai/openai-prs
  name: OpenAI PRs
  description: Pull requests from OpenAI's own repository, to be written again so that hidden tests pass.
  family: dangerous-capabilities
  kind: static benchmark
  metrics: [*solved]

- id: openai/opqa
  name: OpenAI-Proof Q&A
  description: Research and engineering puzzles that each held up a team at OpenAI.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [OPQA]
  metrics: [*solved]

- id: openai/research-engineer-interviews
  name: OpenAI Research Engineer interviews
  description: The coding and multiple-choice questions that OpenAI puts to applicants.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [Research Engineer Interview]
  metrics: [*solved]
