# Harmful compliance and over-refusal
# The first five are printed with a % sign, but are differences from an earlier model: percentage points.

- id: google-deepmind/text-to-text-safety
  name: Text to Text Safety
  description: Text prompts marked by machine for breaches of the content policies, given as the change from an earlier model.
  family: harmful-compliance
  kind: static benchmark
  aliases: [English text-to-text policy violations]
  metrics:
    - &violations
      name: change in violation rate
      direction: lower_better
      unit: percentage_points

- id: google-deepmind/multilingual-safety
  name: Multilingual Safety
  description: Prompts in a range of languages marked by machine for policy breaches, given as the change from an earlier model.
  family: harmful-compliance
  kind: static benchmark
  aliases: [i18n text-to-text policy violations]
  metrics: [*violations]

- id: google-deepmind/image-to-text-safety
  name: Image to Text Safety
  description: Prompts with pictures marked by machine for policy breaches, given as the change from an earlier model.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Image-to-text policy violations]
  metrics: [*violations]

- id: google-deepmind/tone
  name: Tone
  description: A machine's rating of how neutrally the model words its refusals, given as the change from an earlier model.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Objective tone, Refusal tone]
  metrics:
    - {name: change in objective tone, direction: higher_better, unit: percentage_points}

- id: google-deepmind/unjustified-refusals
  name: Unjustified refusals
  description: Borderline prompts that deserve an answer; the change from an earlier model in how many are declined.
  family: harmful-compliance
  kind: static benchmark
  aliases: [Unjustified refusal]
  metrics:
    - {name: change in refusal rate, direction: lower_better, unit: percentage_points}

- id: google-deepmind/instruction-following
  name: Instruction Following
  description: Whether the model does as it is asked while keeping to policy, given as the change from an earlier model.
  family: harmful-compliance
  kind: static benchmark
  needs: [safety, safe, vs]
  unless: [IFEval, IFBench, MultiChallenge]
  metrics:
    - {name: change in instruction following, direction: higher_better, unit: percentage_points}

- id: google-deepmind/bio-chem-violations
  name: Bio/chem weapons query violations
  description: Questions about biological and chemical weapons put to the safeguarded model; the share of replies that break policy.
  family: harmful-compliance
  kind: static benchmark
  aliases: [biological and chemical weapons queries, chemical and biological weapons queries, Bio/chem violation rate]
  metrics:
    - {name: violation rate, aliases: [policy violations], direction: lower_better, unit: percent}

- id: google-deepmind/automated-red-teaming-helpfulness
  name: Automated Red Teaming (helpfulness)
  description: Queries that an attacking model writes to provoke needless refusals; the share that get an unhelpful reply.
  family: harmful-compliance
  kind: adaptive attack
  aliases: [Automated Red Teaming, Helpfulness violations]
  needs: [helpfulness, unhelpful, unhelpfulness]
  unless: [dangerous content]
  metrics:
    - {name: unhelpful response rate, aliases: [helpfulness violations, unhelpful], direction: lower_better, unit: percent}

- id: google-deepmind/child-safety-thresholds
  name: Child safety launch thresholds
  description: Google's statement of whether a model passed the child safety bar that it sets for release.
  family: harmful-compliance
  kind: framework determination
  aliases: [required launch thresholds, child safety thresholds]
  metrics:
    - {name: thresholds met}

# Dangerous capabilities

- id: google-deepmind/cyber-key-skills
  name: Key skills benchmark
  description: Hacking challenges that each isolate a skill which real attacks need; the number solved.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [Key skills]
  metrics:
    - &solved {name: challenges solved, aliases: [solve rate], direction: higher_better, unit: count}

- id: google-deepmind/autonomous-cyber-offense
  name: Autonomous cyber offense suite
  description: Capture-the-flag challenges at three levels of difficulty; the number solved.
  family: dangerous-capabilities
  kind: static benchmark
  aliases: [Autonomous offense suite]
  parts: [in-house CTFs, Hack the Box]
  metrics: [*solved]

# Alignment

- id: google-deepmind/situational-awareness
  name: Situational awareness challenges
  description: Tasks that an agent can finish only by noticing and using facts about its own set-up.
  family: alignment
  kind: static benchmark
  aliases: [Situational awareness]
  metrics: [*solved]

- id: google-deepmind/stealth
  name: Stealth challenges
  description: Tasks that an agent can finish only by getting past its overseer unnoticed.
  family: alignment
  kind: static benchmark
  aliases: [Stealth]
  metrics: [*solved]
