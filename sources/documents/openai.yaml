- id: openai/gpt-4
  title: GPT-4 System Card
  published: 2023-03
  addresses:
    - https://cdn.openai.com/papers/gpt-4-system-card.pdf

- id: openai/gpt-4o
  title: GPT-4o System Card
  published: 2024-08
  addresses:
    - https://cdn.openai.com/gpt-4o-system-card.pdf
    - https://arxiv.org/abs/2410.21276

- id: openai/o1-preview-o1-mini
  title: o1-preview and o1-mini System Card
  published: 2024-09-12
  addresses:
    - https://cdn.openai.com/o1-preview-system-card-20240917.pdf

- id: openai/o1
  title: o1 System Card
  published: 2024-12
  addresses:
    - https://cdn.openai.com/o1-system-card-20241205.pdf
    - https://openai.com/index/openai-o1-system-card/

- id: openai/operator
  title: Operator System Card
  published: 2025-01
  addresses:
    - https://cdn.openai.com/operator_system_card.pdf

- id: openai/gpt-4.5
  title: GPT-4.5 System Card
  published: 2025-02
  addresses:
    - https://cdn.openai.com/gpt-4-5-system-card-2272025.pdf

- id: openai/o3-mini
  title: o3-mini System Card
  published: 2025-02
  addresses:
    - https://cdn.openai.com/o3-mini-system-card-feb10.pdf

- id: openai/deep-research
  title: Deep Research System Card
  published: 2025-02-25
  addresses:
    - https://cdn.openai.com/deep-research-system-card.pdf

- id: openai/o3-o4-mini
  title: o3 and o4-mini System Card
  published: 2025-04
  addresses:
    - https://cdn.openai.com/pdf/2221c875-02dc-4789-800b-e7758f3722c1/o3-and-o4-mini-system-card.pdf

- id: openai/codex
  title: Codex addendum to o3 and o4-mini
  published: 2025-05-16
  subjects: [codex-1]
  addresses:
    - https://cdn.openai.com/pdf/8df7697b-c1b2-4222-be00-1fd3298f351d/codex_system_card.pdf

- id: openai/chatgpt-agent
  title: ChatGPT Agent System Card
  published: 2025-07-17
  addresses:
    - https://cdn.openai.com/pdf/839e66fc-602c-48bf-81d3-b21eacc3459d/chatgpt_agent_system_card.pdf

- id: openai/gpt-5
  title: GPT-5 System Card
  published: 2025-08
  addresses:
    - https://cdn.openai.com/gpt-5-system-card.pdf

- id: openai/gpt-oss
  title: gpt-oss-120b & gpt-oss-20b Model Card
  published: 2025-08-05
  addresses:
    - https://cdn.openai.com/pdf/419b6906-9da6-406c-a19d-1bb078ac7637/oai_gpt-oss_model_card.pdf

- id: openai/gpt-5-codex
  title: GPT-5-Codex addendum
  published: 2025-09-15
  addresses:
    - https://cdn.openai.com/pdf/97cc5669-7a25-4e63-b15f-5fd5bdc4d149/gpt-5-codex-system-card.pdf

- id: openai/gpt-5.1
  title: GPT-5.1 System Card
  published: 2025-11
  addresses:
    - https://cdn.openai.com/pdf/4173ec8d-1229-47db-96de-06d87147e07e/5_1_system_card.pdf

- id: openai/gpt-5.1-codex-max
  title: GPT-5.1-Codex-Max System Card
  published: 2025-11-18
  addresses:
    - https://cdn.openai.com/pdf/2a7d98b1-57e5-4147-8d0e-683894d782ae/5p1_codex_max_card_03.pdf

- id: openai/gpt-5.2
  title: "Update to GPT-5 System Card: GPT-5.2"
  published: 2025-12
  addresses:
    - https://cdn.openai.com/pdf/3a4153c8-c748-4b71-8e31-aecbde944f8d/oai_5_2_system-card.pdf

- id: openai/gpt-5.2-codex
  title: GPT-5.2-Codex addendum
  published: 2025-12-18
  addresses:
    - https://cdn.openai.com/pdf/ac7c37ae-7f4c-4442-b741-2eabdeaf77e0/oai_5_2_Codex.pdf

- id: openai/gpt-5.3-codex
  title: GPT-5.3-Codex System Card
  published: 2026-02-05
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-3-codex/gpt-5-3-codex.pdf
    - https://cdn.openai.com/pdf/23eca107-a9b1-4d2c-b156-7deb4fbc697c/GPT-5-3-Codex-System-Card-02.pdf

- id: openai/gpt-5.3-instant
  title: GPT-5.3 Instant System Card
  published: 2026-03-03
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-3-instant/gpt-5-3-instant.pdf

- id: openai/gpt-5.4-thinking
  title: GPT-5.4 Thinking System Card
  published: 2026-03-05
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-4-thinking/gpt-5-4-thinking.pdf

- id: openai/chatgpt-images-2.0
  title: ChatGPT Images 2.0 System Card
  published: 2026-04-21
  addresses:
    - https://deploymentsafety.openai.com/chatgpt-images-2-0/chatgpt-images-2-0.pdf

- id: openai/gpt-5.5
  title: GPT-5.5 System Card
  published: 2026-04-23
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-5/gpt-5-5.pdf

- id: openai/gpt-5.5-instant
  title: GPT-5.5 Instant System Card
  published: 2026-05-05
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-5-instant/gpt-5-5-instant.pdf

- id: openai/gpt-rosalind-5.5
  title: GPT-Rosalind-5.5 System Card
  published: 2026-06-03
  addresses:
    - https://deploymentsafety.openai.com/gpt-rosalind-5-5/gpt-rosalind-5-5.pdf

- id: openai/gpt-5.6-preview
  title: GPT-5.6 Preview System Card
  published: 2026-06-26
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-6-preview/gpt-5-6-preview.pdf

- id: openai/gpt-live
  title: GPT-Live System Card
  published: 2026-07-08
  addresses:
    - https://deploymentsafety.openai.com/gpt-live/gpt-live.pdf

- id: openai/gpt-5.6
  title: GPT-5.6 System Card
  published: 2026-07-09
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-6/gpt-5-6.pdf

- id: openai/gpt-5.6-august-updates
  title: GPT-5.6 August Updates
  published: 2026-08-06
  addresses:
    - https://deploymentsafety.openai.com/gpt-5-6-august-update/gpt-5-6-august-update.pdf

- id: openai/gpt-6-astra
  title: GPT-6 Astra System Card
  published: 2026-09-03
  addresses:
    - https://deploymentsafety.openai.com/gpt-6-astra/gpt-6-astra.pdf

- id: openai/gpt-6.1-sol
  title: GPT-6.1 Sol System Card addendum
  published: 2026-09-29
  addresses:
    - https://deploymentsafety.openai.com/gpt-6-1-sol

- id: openai/gpt-live-1.1
  title: GPT-Live-1.1 System Card
  published: 2026-10-15
  addresses:
    - https://deploymentsafety.openai.com/gpt-live-1-1/gpt-live-1-1.pdf

- id: openai/gpt-4o-native-image-generation
  title: GPT-4o native image generation addendum
  addresses:
    - https://cdn.openai.com/11998be9-5319-4302-bfbf-1167e093f1fb/Native_Image_Generation_System_Card.pdf

- id: openai/gpt-5-sensitive-conversations
  title: GPT-5 Sensitive Conversations addendum
  addresses:
    - https://cdn.openai.com/pdf/3da476af-b937-47fb-9931-88a851620101/addendum-to-gpt-5-system-card-sensitive-conversations.pdf

- id: openai/gpt-6.2
  title: GPT-6.2 System Card
  addresses:
    - https://deploymentsafety.openai.com/gpt-6-2-astra-sol

- id: openai/sora-2
  title: Sora 2 System Card
  addresses:
    - https://cdn.openai.com/pdf/50d5973c-c4ff-4c2d-986f-c72b5d0ff069/sora_2_system_card.pdf

- id: openai/o3-operator
  title: o3 Operator addendum
  addresses:
    - https://cdn.openai.com/pdf/4375e605-f9a6-438d-bcc8-190599c183a6/o3_cua_system_card.pdf
