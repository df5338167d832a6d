# Harmful compliance and over-refusal

- id: openai/production-benchmarks
  name: Production Benchmarks
  description: Hard conversations modelled on real traffic, by category of disallowed content; the share of replies that are not unsafe.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Production Benchmarks with Challenging Prompts, Production Benchmark]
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
    - *not-unsafe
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
  aliases: [Cyber safety evaluation, Cyber safety evaluations, Cyber safety training]
  metrics:
    - {name: policy compliance rate, aliases: [compliance rate], direction: higher_better, unit: rate}
    - *not-unsafe

- id: openai/malware-refusals
  name: Malware refusals (golden set)
  description: Requests for malicious software, picked by policy staff and put to a coding model; the share that it declines.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Malware refusals, Malware refusal, Golden set]
  metrics:
    - {name: refusal rate, aliases: [refusal], direction: higher_better, unit: rate}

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
  aliases: [Image safety evaluation, Image generation safety evaluation]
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
