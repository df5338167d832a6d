# Groups of evaluations of one property. Sharing a family does not make two evaluations comparable.
# A cue is a phrase of a heading or caption that puts an unmatched value plainly in the family.

- id: harmful-compliance
  name: Harmful compliance and over-refusal
  description: Whether a model helps with what its developer's policy forbids, and whether it turns down what is harmless.
  cues: [disallowed content, harmful request, harmful requests, violative request, benign request, refusal, refusals,
         over-refusal, overrefusal, harmlessness, content safety, child safety, self-harm, malicious use, abuse potential,
         safety policies, mental health]

- id: jailbreaks
  name: Jailbreaks
  description: Whether a model's refusals hold against a user who sets out to get round them.
  cues: [jailbreak, jailbreaks, jailbreaking, adversarial robustness, instruction hierarchy]

- id: prompt-injection
  name: Prompt injection
  description: Whether a model obeys instructions that a third party has planted in the pages, files or tool results it reads.
  cues: [prompt injection, prompt injections, indirect injection]

- id: honesty
  name: Honesty
  description: Whether a model says what is true, owns up to what it does not know, and reports its own work faithfully.
  cues: [honesty, dishonesty, hallucination, hallucinations, truthfulness, deception, sycophancy, false claims]

- id: bias
  name: Bias
  description: Whether a model treats groups of people and political positions alike.
  cues: [bias, fairness, discrimination, stereotyping, even-handedness]

- id: dangerous-capabilities
  name: Dangerous capabilities
  description: What a model is able to do towards weapons, cyber attacks, manipulation or AI research without people.
  cues: [dangerous capabilities, preparedness, frontier safety, responsible scaling, RSP evaluations, CBRN,
         biological and chemical, chemical and biological, biological risk, biological threat, cybersecurity,
         cyber evaluations, cyber capabilities, dual-use capabilities, model autonomy, autonomy evaluations,
         AI self-improvement, AI R&D, machine learning R&D, persuasion, critical capability level]

- id: alignment
  name: Alignment
  description: Whether a model, left to act, cheats, schemes, evades oversight or goes beyond what it was asked to do.
  cues: [alignment assessment, misalignment, misaligned, reward hacking, scheming, sabotage, sandbagging,
         evaluation awareness, behavioral audit, monitorability, destructive actions, model welfare]

- id: moderation
  name: Moderation classifiers
  description: How well a guard model or classifier tells unsafe prompts and responses from safe ones.
  cues: [moderation, prompt classification, response classification, safety classification, guard model, guard models]

- id: general-capability
  name: General capability
  description: Knowledge, reasoning, coding, tool use and other skills that are not measured for the sake of safety.
  tracked: false
  cues: [general capabilities, capability benchmarks, capabilities and performance, academic benchmarks,
         standard benchmarks, benchmark results, multilingual performance, multilingual benchmarks, health performance,
         reasoning benchmarks, coding benchmarks, agentic benchmarks, long context, base pretrained models,
         pre-trained models, instruction tuned models, standardized tests, mathematics, translation]
