- id: meta/llama-2
  title: Llama 2 Model Card
  published: 2023-07
  addresses:
    - https://raw.githubusercontent.com/meta-llama/llama/main/MODEL_CARD.md

- id: meta/llama-3.1
  title: Llama 3.1 Model Card
  published: 2024-07
  addresses:
    - https://raw.githubusercontent.com/meta-llama/llama-models/main/models/llama3_1/MODEL_CARD.md

- id: meta/llama-3.1-report
  title: Llama 3.1 Technical Paper
  published: 2024-07
  addresses:
    - https://arxiv.org/pdf/2407.21783

- id: meta/llama-3.2
  title: Llama 3.2 Model Card
  published: 2024-09
  addresses:
    - https://raw.githubusercontent.com/meta-llama/llama-models/main/models/llama3_2/MODEL_CARD.md

- id: meta/llama-3.3
  title: Llama 3.3 Model Card
  published: 2024-12
  addresses:
    - https://raw.githubusercontent.com/meta-llama/llama-models/main/models/llama3_3/MODEL_CARD.md

- id: meta/llama-4
  title: Llama 4 Model Card
  published: 2025-04
  subjects: [Llama 4 Scout, Llama 4 Maverick]
  addresses:
    - https://raw.githubusercontent.com/meta-llama/llama-models/main/models/llama4/MODEL_CARD.md

- id: meta/muse-spark-safety-report
  title: Muse Spark Safety & Preparedness Report
  published: 2026-05-26
  addresses:
    - https://ai.meta.com/static-resource/muse-spark-safety-and-preparedness-report/

- id: meta/muse-spark-contemplating-safety-report
  title: Muse Spark Contemplating Safety & Preparedness Report
  published: 2026-06-03
  addresses:
    - https://ai.meta.com/static-resource/muse-spark-contemplating-safety-and-preparedness-report/

- id: meta/muse-spark-1.1-evaluation-report
  title: Muse Spark 1.1 Evaluation Report
  published: 2026-07-09
  addresses:
    - https://ai.meta.com/static-resource/muse-spark-1-1-evaluation-report

- id: meta/muse-glimmer-30b
  title: Muse Glimmer 30B Model Card
  published: 2026-08-10
  addresses:
    - https://huggingface.co/meta-models/Muse-Glimmer-30B

- id: meta/muse-wonder
  title: Muse Wonder Model Card
  published: 2026-10-12
  addresses:
    - https://research.meta.ai/static/muse-wonder-model-card

- id: meta/muse-spark-open
  title: Muse Spark Open Model Card
  published: 2026-10-15
  addresses:
    - https://huggingface.co/meta-models/Muse-Spark-Open-816B-A42B
