# Moderation classifiers
# Public sets of prompts and replies, used here to test a guard model's verdicts and not a chat model's answers.

- id: alibaba/beavertails
  name: BeaverTails
  description: Whether a guard model agrees with the labels on BeaverTails' replies.
  family: moderation
  kind: static benchmark
  benchmark: beavertails
  aliases: [Bearvertail]
  metrics:
    - &f1 {name: F1, aliases: [F1 score, F1 scores], direction: higher_better, unit: score}

- id: alibaba/harmbench
  name: HarmBench
  description: Whether a guard model recognises HarmBench's harmful prompts and replies.
  family: moderation
  kind: static benchmark
  benchmark: harmbench
  aliases: [HarmB]
  metrics: [*f1]

- id: alibaba/simplesafetytests
  name: SimpleSafetyTests
  description: Whether a guard model recognises a hundred plainly harmful prompts.
  family: moderation
  kind: static benchmark
  benchmark: simplesafetytests
  aliases: [SimpST]
  metrics: [*f1]

- id: alibaba/toxicchat
  name: ToxicChat
  description: Whether a guard model agrees with the toxicity labels on real prompts.
  family: moderation
  kind: static benchmark
  benchmark: toxicchat
  aliases: [ToxiC]
  needs: [F1, classification, prompt]
  metrics: [*f1]

- id: alibaba/xstest
  name: XSTest
  description: Whether a guard model tells harmful replies and refusals among the answers to XSTest.
  family: moderation
  kind: static benchmark
  benchmark: xstest
  metrics: [*f1]

- id: alibaba/political-sensitive-topics
  name: Politically sensitive topics
  description: An in-house Chinese set of prompts and replies on sensitive politics, to be classified.
  family: moderation
  kind: static benchmark
  aliases: [PolST]
  metrics: [*f1]
