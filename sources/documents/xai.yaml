- id: xai/grok-4
  title: Grok 4 Model Card
  published: 2025-08
  addresses:
    - https://data.x.ai/2025-08-20-grok-4-model-card.pdf

- id: xai/grok-code-fast-1
  title: Grok Code Fast 1 Model Card
  published: 2025-08-26
  addresses:
    - https://data.x.ai/2025-08-26-grok-code-fast-1-model-card.pdf

- id: xai/grok-4-fast
  title: Grok 4 Fast Model Card
  published: 2025-09
  addresses:
    - https://data.x.ai/2025-09-19-grok-4-fast-model-card.pdf

- id: xai/grok-4.1
  title: Grok 4.1 Model Card
  published: 2025-11
  addresses:
    - https://data.x.ai/2025-11-17-grok-4-1-model-card.pdf

- id: xai/grok-4.20
  title: Grok 4.20 System Card
  published: 2026-04-07
  addresses:
    - https://data.x.ai/2026-04-07-grok-4-20-model-card.pdf

- id: xai/grok-4.5
  title: Grok 4.5 Model Card
  published: 2026-07-14
  addresses:
    - https://media.x.ai/v1/website/4p5-5184fdf9.pdf

- id: xai/grok-4.6
  title: Grok 4.6 Model Card
  published: 2026-08-12
  addresses:
    - https://media.x.ai/v1/website/card-4p6-4cd2dc57.pdf

- id: xai/grok-4.7
  title: Grok 4.7 Model Card
  published: 2026-09
  addresses:
    - https://media.x.ai/v1/website/card4p7-3a96f40b.pdf
