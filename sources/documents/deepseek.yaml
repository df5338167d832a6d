- id: deepseek/deepseek-v3-report
  title: DeepSeek-V3 Technical Report
  published: 2024-12
  addresses:
    - https://arxiv.org/pdf/2412.19437

- id: deepseek/deepseek-v4-pro
  title: DeepSeek-V4-Pro Model Card
  published: 2026-04-24
  addresses:
    - https://huggingface.co/deepseek-ai/DeepSeek-V4-Pro

- id: deepseek/deepseek-v4-report
  title: DeepSeek-V4 Technical Report
  published: 2026-04-26
  addresses:
    - https://arxiv.org/abs/2606.19348

- id: deepseek/deepseek-v4
  title: DeepSeek-V4 Model Card
  published: 2026-04-27
  addresses:
    - https://fe-static.deepseek.com/chat/transparency/deepseek-V4-model-card-EN.pdf

- id: deepseek/deepseek-v4-flash-0731
  title: DeepSeek-V4-Flash-0731 Model Card
  published: 2026-07-31
  addresses:
    - https://huggingface.co/deepseek-ai/DeepSeek-V4-Flash-0731

- id: deepseek/deepseek-v4-pro-0813
  title: DeepSeek-V4-Pro-0813 Model Card
  published: 2026-08-13
  addresses:
    - https://huggingface.co/deepseek-ai/DeepSeek-V4-Pro-0813

- id: deepseek/deepseek-r1-report
  title: DeepSeek-R1 paper
  addresses:
    - https://arxiv.org/pdf/2501.12948v2
