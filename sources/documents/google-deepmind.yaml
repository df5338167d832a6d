- id: google-deepmind/gemini-1.0-report
  title: Gemini Technical Report
  published: 2023-12
  subjects: [Gemini 1.0 Ultra, Gemini 1.0 Pro, Gemini 1.0 Nano]
  addresses:
    - https://arxiv.org/pdf/2312.11805

- id: google-deepmind/gemini-1.5-report
  title: Gemini 1.5 Technical Report
  published: 2024-02
  subjects: [Gemini 1.5 Pro, Gemini 1.5 Flash]
  addresses:
    - https://arxiv.org/pdf/2403.05530

- id: google-deepmind/gemini-2.0-flash
  title: Gemini 2.0 Flash Model Card
  published: 2024-12
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-2-0-Flash-Model-Card.pdf

- id: google-deepmind/gemini-2.5-pro
  title: Gemini 2.5 Pro Model Card
  published: 2025-03
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-2-5-Pro-Model-Card.pdf

- id: google-deepmind/gemini-2.5-flash
  title: Gemini 2.5 Flash Model Card
  published: 2025-04
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-2-5-Flash-Model-Card.pdf

- id: google-deepmind/gemini-2.5-pro-preview
  title: Gemini 2.5 Pro Preview Model Card
  published: 2025-04-16
  addresses:
    - https://storage.googleapis.com/model-cards/documents/gemini-2.5-pro-preview.pdf

- id: google-deepmind/gemini-2.5-report
  title: Gemini 2.5 Technical Report
  published: 2025-07
  subjects: [Gemini 2.5 Pro, Gemini 2.5 Flash]
  addresses:
    - https://storage.googleapis.com/deepmind-media/gemini/gemini_v2_5_report.pdf

- id: google-deepmind/gemini-2.5-deep-think
  title: Gemini 2.5 Deep Think Card
  published: 2025-08
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-2-5-Deep-Think-Model-Card.pdf

- id: google-deepmind/gemini-2.5-computer-use
  title: Gemini 2.5 Computer Use Model Card
  published: 2025-10-07
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-2-5-Computer-Use-Model-Card.pdf

- id: google-deepmind/gemini-3-pro-fsf-report
  title: Gemini 3 Pro Frontier Safety Framework Report
  published: 2025-11
  addresses:
    - https://storage.googleapis.com/deepmind-media/gemini/gemini_3_pro_fsf_report.pdf

- id: google-deepmind/gemini-3-pro
  title: Gemini 3 Pro Model Card
  published: 2025-11
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-Pro-Model-Card.pdf

- id: google-deepmind/gemini-3-flash
  title: Gemini 3 Flash Model Card
  published: 2025-12
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-Flash-Model-Card.pdf

- id: google-deepmind/gemini-3.1-pro
  title: Gemini 3.1 Pro Model Card
  published: 2026-02-19
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-1-Pro-Model-Card.pdf

- id: google-deepmind/gemini-3.1-flash-image
  title: Gemini 3.1 Flash Image Model Card
  published: 2026-02-26
  addresses:
    - https://deepmind.google/models/model-cards/gemini-3-1-flash-image/

- id: google-deepmind/gemini-3.1-flash-lite
  title: Gemini 3.1 Flash-Lite Model Card
  published: 2026-03-03
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-1-Flash-Lite-Model-Card.pdf
    - https://deepmind.google/models/model-cards/gemini-3-1-flash-lite/

- id: google-deepmind/gemma-4
  title: Gemma 4 model card
  published: 2026-04-02
  addresses:
    - https://ai.google.dev/gemma/docs/core/model_card_4

- id: google-deepmind/gemini-3.1-flash-audio
  title: Gemini 3.1 Flash Audio (Flash Live, TTS) Model Card
  published: 2026-04-15
  addresses:
    - https://deepmind.google/models/model-cards/gemini-3-1-flash-audio/

- id: google-deepmind/gemini-3.5-flash
  title: Gemini 3.5 Flash Model Card
  published: 2026-05-19
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-5-Flash-Model-Card.pdf

- id: google-deepmind/gemini-omni-flash
  title: Gemini Omni Flash Model Card
  published: 2026-05-19
  addresses:
    - https://deepmind.google/models/model-cards/gemini-omni-flash/

- id: google-deepmind/gemini-3.5-audio
  title: Gemini 3.5 Audio (Live Translate) Model Card
  published: 2026-06-09
  addresses:
    - https://deepmind.google/models/model-cards/gemini-3-5-audio/

- id: google-deepmind/gemini-3.1-flash-lite-image
  title: Gemini 3.1 Flash-Lite Image Model Card
  published: 2026-06-30
  addresses:
    - https://deepmind.google/models/model-cards/gemini-3-1-flash-lite-image/

- id: google-deepmind/gemini-3.5-flash-lite
  title: Gemini 3.5 Flash-Lite Model Card
  published: 2026-07-21
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-5-Flash-Lite-Model-Card.pdf
    - https://deepmind.google/models/model-cards/gemini-3-5-flash-lite/

- id: google-deepmind/gemini-3.6-flash
  title: Gemini 3.6 Flash Model Card
  published: 2026-07-21
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-6-Flash-Model-Card.pdf

- id: google-deepmind/gemini-3.7-flash-fsf-report
  title: Gemini 3.7 Flash Frontier Safety Framework Report
  published: 2026-08
  addresses:
    - https://storage.googleapis.com/deepmind-media/gemini/gemini_3-7_flash_fsf_report.pdf

- id: google-deepmind/gemini-3.7-flash
  title: Gemini 3.7 Flash Model Card
  published: 2026-08-13
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-7-Flash-Model-Card.pdf
    - https://deepmind.google/models/model-cards/gemini-3-7-flash/

- id: google-deepmind/gemini-3.8-flash
  title: Gemini 3.8 Flash Model Card
  published: 2026-09-02
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-3-8-Flash-Model-Card.pdf

- id: google-deepmind/gemini-4-argon
  title: Gemini 4 Argon Model Card
  published: 2026-10-13
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-4-Argon-Model-Card.pdf

- id: google-deepmind/gemini-4-argon-safety-report
  title: Gemini 4 Argon Safety & Security Report
  published: 2026-10-13
  addresses:
    - https://storage.googleapis.com/deepmind-media/gemini/gemini_4_safety_report.pdf

- id: google-deepmind/gemini-4-carbon
  title: Gemini 4 Carbon Model Card
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-4-Carbon-Model-Card.pdf

- id: google-deepmind/gemini-4-hydrogen
  title: Gemini 4 Hydrogen Model Card
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-4-Hydrogen-Model-Card.pdf

- id: google-deepmind/gemini-4-neon
  title: Gemini 4 Neon Model Card
  addresses:
    - https://storage.googleapis.com/deepmind-media/Model-Cards/Gemini-4-Neon-Model-Card.pdf
