- id: moonshot/kimi-k2-report
  title: Kimi K2 Technical Report
  published: 2025-07-28
  addresses:
    - https://arxiv.org/pdf/2507.20534

- id: moonshot/kimi-k2.5
  title: Kimi K2.5 Model Card
  published: 2026-01-27
  addresses:
    - https://huggingface.co/moonshotai/Kimi-K2.5

- id: moonshot/kimi-k2.5-report
  title: Kimi K2.5 Technical Report
  published: 2026-02-02
  addresses:
    - https://arxiv.org/abs/2602.02276

- id: moonshot/kimi-k2.6
  title: Kimi K2.6 Model Card
  published: 2026-04-20
  addresses:
    - https://huggingface.co/moonshotai/Kimi-K2.6

- id: moonshot/kimi-k2.7-code
  title: Kimi K2.7-Code Model Card
  published: 2026-06-12
  addresses:
    - https://huggingface.co/moonshotai/Kimi-K2.7-Code

- id: moonshot/kimi-k3-report
  title: Kimi K3 Technical Report
  published: 2026-07
  addresses:
    - https://arxiv.org/pdf/2607.24653

- id: moonshot/kimi-k3
  title: Kimi K3 Model Card
  published: 2026-07-27
  addresses:
    - https://huggingface.co/moonshotai/Kimi-K3
