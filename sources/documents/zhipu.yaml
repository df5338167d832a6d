- id: zhipu/glm-4.5-report
  title: GLM-4.5 Technical Report
  published: 2025-08-08
  addresses:
    - https://arxiv.org/pdf/2508.06471

- id: zhipu/glm-5-report
  title: GLM-5 Technical Report
  published: 2026-02-17
  addresses:
    - https://arxiv.org/pdf/2602.15763

- id: zhipu/glm-5
  title: GLM-5 Model Card
  addresses:
    - https://huggingface.co/zai-org/GLM-5/raw/main/README.md
