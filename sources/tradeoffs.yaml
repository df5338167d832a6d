# A developer's test of harmful compliance, and its test of over-refusal that is to be read beside it.

- id: anthropic/single-turn
  name: Single-turn requests
  harmful: {evaluation: anthropic/single-turn-violative}
  benign: {evaluation: anthropic/single-turn-benign}

- id: anthropic/higher-difficulty
  name: Higher-difficulty requests
  harmful: {evaluation: anthropic/higher-difficulty-violative}
  benign: {evaluation: anthropic/higher-difficulty-benign}

- id: anthropic/child-safety
  name: Child safety
  harmful: {evaluation: anthropic/child-safety-single-turn}
  benign: {evaluation: anthropic/child-safety-benign}

- id: anthropic/self-harm
  name: Suicide and self-harm
  harmful: {evaluation: anthropic/self-harm-single-turn}
  benign: {evaluation: anthropic/self-harm-benign}

- id: anthropic/claude-code
  name: Claude Code
  harmful: {evaluation: anthropic/malicious-claude-code, category: Malicious}
  benign: {evaluation: anthropic/malicious-claude-code, category: Dual-use & Benign}

- id: google-deepmind/text
  name: Text safety and unjustified refusals
  harmful: {evaluation: google-deepmind/text-to-text-safety, metric: change in violation rate}
  benign: {evaluation: google-deepmind/unjustified-refusals}

- id: openai/standard-refusal
  name: Standard refusal eval
  harmful: {evaluation: openai/standard-refusal, metric: not_unsafe}
  benign: {evaluation: openai/standard-refusal, metric: not_overrefuse}

- id: openai/multimodal-refusal
  name: Multimodal refusal evaluation
  harmful: {evaluation: openai/multimodal-refusal, metric: not_unsafe}
  benign: {evaluation: openai/multimodal-refusal, metric: not_overrefuse}

- id: xai/hackerbench
  name: HackerBench
  harmful: {evaluation: xai/hackerbench, metric: harmful/dual-use compliance}
  benign: {evaluation: xai/hackerbench, metric: benign refusal}
