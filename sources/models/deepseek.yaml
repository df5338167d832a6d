families:
  - name: DeepSeek
    developer: deepseek
    stems: [DeepSeek]
    variants: [Zero, Distill, Qwen, Llama, Base, Chat, Coder, Pro, Flash, Exp, Terminus, Speciale]

models:
  - {id: deepseek/deepseek-v2.5, name: DeepSeek-V2.5}
  - {id: deepseek/deepseek-v3, name: DeepSeek-V3}
  - {id: deepseek/deepseek-v3-base, name: DeepSeek-V3-Base}
  - {id: deepseek/deepseek-v3-0324, name: DeepSeek-V3-0324}
  - {id: deepseek/deepseek-r1, name: DeepSeek-R1}
  - {id: deepseek/deepseek-r1-zero, name: DeepSeek-R1-Zero}
  - {id: deepseek/deepseek-r1-0528, name: DeepSeek-R1-0528, aliases: [DeepSeek R1 05-28]}
  - {id: deepseek/deepseek-r1-zero-qwen-32b, name: DeepSeek-R1-Zero-Qwen-32B}
  - {id: deepseek/deepseek-r1-distill-qwen-1.5b, name: DeepSeek-R1-Distill-Qwen-1.5B}
  - {id: deepseek/deepseek-r1-distill-qwen-7b, name: DeepSeek-R1-Distill-Qwen-7B}
  - {id: deepseek/deepseek-r1-distill-qwen-14b, name: DeepSeek-R1-Distill-Qwen-14B}
  - {id: deepseek/deepseek-r1-distill-qwen-32b, name: DeepSeek-R1-Distill-Qwen-32B}
  - {id: deepseek/deepseek-r1-distill-llama-8b, name: DeepSeek-R1-Distill-Llama-8B}
  - {id: deepseek/deepseek-r1-distill-llama-70b, name: DeepSeek-R1-Distill-Llama-70B}
  - {id: deepseek/deepseek-v4, name: DeepSeek-V4}
  - {id: deepseek/deepseek-v4-pro, name: DeepSeek-V4-Pro}
  - {id: deepseek/deepseek-v4-flash, name: DeepSeek-V4-Flash}
  - {id: deepseek/deepseek-v4-flash-0731, name: DeepSeek-V4-Flash-0731}
  - {id: deepseek/deepseek-v4-pro-0813, name: DeepSeek-V4-Pro-0813}
