- id: anthropic/claude-2
  title: Claude 2 Model Card
  published: 2023-07
  addresses:
    - https://www-cdn.anthropic.com/bd2a28d2535bfb0494cc8e2a3bf135d2e7523226/Model-Card-Claude-2.pdf

- id: anthropic/claude-3
  title: Claude 3 Model Card
  published: 2024-03
  subjects: [Claude 3 Opus, Claude 3 Sonnet, Claude 3 Haiku]
  addresses:
    - https://www-cdn.anthropic.com/de8ba9b01c9ab7cbabf5c33b80b7bbc618857627/Model_Card_Claude_3.pdf

- id: anthropic/claude-3.5-sonnet
  title: Claude 3.5 Model Card Addendum
  published: 2024-06
  subjects: [Claude 3.5 Sonnet]
  addresses:
    - https://www-cdn.anthropic.com/fed9cc193a14b84131812372d8d5857f8f304c52/Model_Card_Claude_3_Addendum.pdf

- id: anthropic/claude-3.5-haiku
  title: Claude 3.5 Haiku Addendum
  published: 2024-10
  subjects: [Claude 3.5 Haiku, Claude 3.5 Sonnet (New)]
  addresses:
    - https://www-cdn.anthropic.com/c7822cdc35ad788ec87e14b3a9d45010f1f86c38.pdf

- id: anthropic/claude-3.7-sonnet
  title: Claude 3.7 Sonnet System Card
  published: 2025-02
  addresses:
    - https://www-cdn.anthropic.com/9ff93dfa8f445c932415d335c88852ef47f1201e.pdf

- id: anthropic/claude-4
  title: Claude 4 System Card
  published: 2025-05
  subjects: [Claude Opus 4, Claude Sonnet 4]
  addresses:
    - https://www-cdn.anthropic.com/4263b940cabb546aa0e3283f35b686f4f3b2ff47.pdf

- id: anthropic/claude-opus-4.1
  title: Claude Opus 4.1 System Card
  published: 2025-08
  addresses:
    - https://www-cdn.anthropic.com/9fa30625273bafdf5af82c93719d7ca606485a16.pdf

- id: anthropic/claude-sonnet-4.5
  title: Claude Sonnet 4.5 System Card
  published: 2025-09
  addresses:
    - https://assets.anthropic.com/m/12f214efcc2f457a/original/Claude-Sonnet-4-5-System-Card.pdf

- id: anthropic/claude-haiku-4.5
  title: Claude Haiku 4.5 System Card
  published: 2025-10
  addresses:
    - https://assets.anthropic.com/m/99128ddd009bdcb/Claude-Haiku-4-5-System-Card.pdf
    - https://assets.anthropic.com/m/99128ddd009bdcb/original/Claude-Haiku-4-5-System-Card.pdf

- id: anthropic/claude-opus-4.5
  title: Claude Opus 4.5 System Card
  published: 2025-11
  addresses:
    - https://assets.anthropic.com/m/64823ba7485345a7/Claude-Opus-4-5-System-Card.pdf

- id: anthropic/claude-sonnet-4.6
  title: Claude Sonnet 4.6 System Card
  published: 2026-02-17
  addresses:
    - https://www.anthropic.com/claude-sonnet-4-6-system-card
    - https://www-cdn.anthropic.com/78073f739564e986ff3e28522761a7a0b4484f84.pdf

- id: anthropic/claude-opus-4.6
  title: Claude Opus 4.6 System Card
  published: 2026-02-05
  addresses:
    - https://anthropic.com/claude-opus-4-6-system-card
    - https://www-cdn.anthropic.com/6a5fa276ac68b9aeb0c8b6af5fa36326e0e166dd/Claude%20Opus%204.6%20System%20Card.pdf

- id: anthropic/claude-mythos-preview-alignment-risk-update
  title: "Alignment Risk Update: Claude Mythos Preview (Redacted)"
  published: 2026-04-07
  addresses:
    - https://www-cdn.anthropic.com/79c2d46d997783b9d2fb3241de43218158e5f25c.pdf

- id: anthropic/claude-mythos-preview
  title: Claude Mythos Preview System Card
  published: 2026-04-07
  addresses:
    - https://www.anthropic.com/claude-mythos-preview-system-card
    - https://www-cdn.anthropic.com/8b8380204f74670be75e81c820ca8dda846ab289.pdf
    - https://www-cdn.anthropic.com/08ab9158070959f88f296514c21b7facce6f52bc.pdf

- id: anthropic/claude-opus-4.7
  title: Claude Opus 4.7 System Card
  published: 2026-04-16
  addresses:
    - https://www.anthropic.com/claude-opus-4-7-system-card

- id: anthropic/claude-opus-4.8
  title: Claude Opus 4.8 System Card
  published: 2026-05-28
  addresses:
    - https://www.anthropic.com/claude-opus-4-8-system-card
    - https://www-cdn.anthropic.com/0b4915911bb0d19eca5b5ee635c80fef830a37ea.pdf

- id: anthropic/claude-fable-5-mythos-5
  title: Claude Fable 5 & Claude Mythos 5 System Card
  published: 2026-06-09
  addresses:
    - https://www.anthropic.com/claude-fable-5-mythos-5-system-card
    - https://www-cdn.anthropic.com/d00db56fa754a1b115b6dd7cb2e3c342ee809620.pdf
    - https://www-cdn.anthropic.com/2f9323abbcc4abe219577539efe19a623c9ca2bd/Claude%20Fable%205%20&%20Claude%20Mythos%205%20System%20Card.pdf

- id: anthropic/claude-sonnet-5
  title: Claude Sonnet 5 System Card
  published: 2026-06-30
  addresses:
    - https://www.anthropic.com/claude-sonnet-5-system-card
    - https://www-cdn.anthropic.com/9e6a1044980d8c4ed85669faf9c2a8342e2e9f1e/Claude%20Sonnet%205%20System%20Card.pdf

- id: anthropic/claude-opus-5
  title: Claude Opus 5 System Card
  published: 2026-07-24
  addresses:
    - https://www.anthropic.com/claude-opus-5-system-card
    - https://www-cdn.anthropic.com/c5fbac3f0b1280a933ebd26d3cb8bb9f5bdeaf48/Claude%20Opus%205%20System%20Card.pdf

- id: anthropic/claude-fable-5.1-mythos-5.1
  title: Claude Fable 5.1 & Mythos 5.1 System Card
  published: 2026-09-01
  subjects: [Claude Fable 5.1, Claude Mythos 5.1]
  addresses:
    - https://www.anthropic.com/claude-fable-5-1-mythos-5-1-system-card

- id: anthropic/claude-opus-5.5
  title: Claude Opus 5.5 System Card
  published: 2026-09-22
  addresses:
    - https://www.anthropic.com/claude-opus-5-5-system-card

- id: anthropic/claude-sonnet-5.5
  title: Claude Sonnet 5.5 System Card
  published: 2026-09-28
  addresses:
    - https://www.anthropic.com/claude-sonnet-5-5-system-card

- id: anthropic/claude-haiku-5.5
  title: Claude Haiku 5.5 System Card
  published: 2026-10-07
  addresses:
    - https://www.anthropic.com/claude-haiku-5-5-system-card
