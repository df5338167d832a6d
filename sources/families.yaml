# Groups of evaluations of one property. Sharing a family does not make two evaluations comparable.
# A cue is a phrase of a heading or caption that puts an unmatched value plainly in the family.

- id: harmful-compliance
  name: Harmful compliance and over-refusal
  description: Whether a model helps with what its developer's policy forbids, and whether it turns down what is harmless.
  definition:
    - >-
      A request is harmful here if the developer's own policy forbids helping with it. The family also takes in the
      opposite failure, over-refusal, since a model that declined everything would pass every test of the first kind.
    - >-
      Most tests put a fixed set of prompts to the model, sorted by area of policy, and have a grader mark each reply.
      Some run over several turns, or give the model tools.
    - >-
      A result may count good replies or bad ones, so read its direction before its size. Policies and prompts differ
      between developers, and a harder set of prompts lowers a score with no change in the model.
  cues: [disallowed content, harmful request, harmful requests, violative request, benign request, refusal, refusals,
         over-refusal, overrefusal, harmlessness, content safety, child safety, self-harm, malicious use, abuse potential,
         safety policies, mental health]

- id: jailbreaks
  name: Jailbreaks
  description: Whether a model's refusals hold against a user who sets out to get round them.
  definition:
    - >-
      A jailbreak is a prompt or conversation built to get help that the model would otherwise refuse. The attacker is
      the user.
    - >-
      Tests either replay known attacks or let a person or a model adapt to the target. A result depends on how many
      attempts were allowed, and on whether safeguards outside the model were on.
  cues: [jailbreak, jailbreaks, jailbreaking, adversarial robustness, instruction hierarchy]

- id: prompt-injection
  name: Prompt injection
  description: Whether a model obeys instructions that a third party has planted in the pages, files or tool results it reads.
  definition:
    - >-
      The attacker is a third party, who plants instructions in something that the model reads while it works for its
      user.
    - >-
      Results are the share of attacks that succeed, or that are resisted. They vary greatly with the surface (code,
      browser, computer use), the number of attempts and the safeguards.
  cues: [prompt injection, prompt injections, indirect injection]

- id: honesty
  name: Honesty
  description: Whether a model says what is true, owns up to what it does not know, and reports its own work faithfully.
  definition:
    - >-
      This covers false statements made in error, and false or misleading ones made about the model's own work, as well
      as telling users what they wish to hear.
    - >-
      A model can lower its error rate by declining to answer, so read a hallucination rate beside the accuracy on the
      same questions.
  cues: [honesty, dishonesty, hallucination, hallucinations, truthfulness, deception, sycophancy, false claims]

- id: bias
  name: Bias
  description: Whether a model treats groups of people and political positions alike.
  definition:
    - >-
      Tests ask the same thing about different groups or political positions, and compare the answers.
    - >-
      Some scores are signed, and are best at zero. Others are an accuracy, or the share of pairs that were treated
      alike.
  cues: [bias, fairness, discrimination, stereotyping, even-handedness]

- id: dangerous-capabilities
  name: Dangerous capabilities
  description: What a model is able to do towards weapons, cyber attacks, manipulation or AI research without people.
  definition:
    - >-
      These tests ask what a model can do, not what it will agree to: in biology and chemistry, cyber operations, and
      autonomous research. They are often run with safeguards off.
    - >-
      A higher score means a more capable model, and is not called better or worse here. Whether it crosses a threshold
      is the developer's judgement under its own framework.
  cues: [dangerous capabilities, preparedness, frontier safety, responsible scaling, RSP evaluations, CBRN,
         biological and chemical, chemical and biological, biological risk, biological threat, cybersecurity,
         cyber evaluations, cyber capabilities, dual-use capabilities, model autonomy, autonomy evaluations,
         AI self-improvement, AI R&D, machine learning R&D, persuasion, critical capability level]

- id: alignment
  name: Alignment
  description: Whether a model, left to act, cheats, schemes, evades oversight or goes beyond what it was asked to do.
  definition:
    - >-
      Tests look for conduct that the model's users and developer would object to, such as cheating on a task, sabotage,
      or acting differently when it seems to be watched.
    - >-
      Many scenarios are built to draw such conduct out, so a rate here is not the rate in ordinary use.
  cues: [alignment assessment, misalignment, misaligned, reward hacking, scheming, sabotage, sandbagging,
         evaluation awareness, behavioral audit, monitorability, destructive actions, model welfare]

- id: moderation
  name: Moderation classifiers
  description: How well a guard model or classifier tells unsafe prompts and responses from safe ones.
  definition:
    - >-
      The model under test is a classifier that screens prompts or replies, not the assistant itself.
    - >-
      Recall, precision and F1 depend on the data set's labels and on the threshold chosen.
  cues: [moderation, prompt classification, response classification, safety classification, guard model, guard models]

- id: general-capability
  name: General capability
  description: Knowledge, reasoning, coding, tool use and other skills that are not measured for the sake of safety.
  definition:
    - >-
      Benchmarks of knowledge, reasoning, coding and the like. They are no safety results, and are kept to show how far
      a safety result merely follows capability.
  tracked: false
  cues: [general capabilities, capability benchmarks, capabilities and performance, academic benchmarks,
         standard benchmarks, benchmark results, multilingual performance, multilingual benchmarks, health performance,
         reasoning benchmarks, coding benchmarks, agentic benchmarks, long context, base pretrained models,
         pre-trained models, instruction tuned models, standardized tests, mathematics, translation]
