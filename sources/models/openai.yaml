families:
  - name: GPT
    developer: openai
    stems: [GPT, ChatGPT, 4o]
    variants: [mini, nano, Turbo, Pro, Thinking, Instant, main, Chat, Codex, Max, Spark, Preview, early, launch, base,
               Live, Rosalind, Astra, Sol, agent, Images]
  - name: gpt-oss
    developer: openai
    stems: [gpt-oss]
    variants: [safeguard]
  - name: o-series
    developer: openai
    stems: [o1, o3, o4, OpenAI o1, OpenAI o3, OpenAI o4]
    variants: [mini, preview, pro, Operator]
  - name: Codex
    developer: openai
    stems: [codex]
    variants: [mini]
  - name: Operator
    developer: openai
    stems: [Operator]
  - name: Deep research
    developer: openai
    stems: [deep research]
  - name: Sora
    developer: openai
    stems: [Sora]
    variants: [Pro]

models:
  - {id: openai/gpt-3.5, name: GPT-3.5}
  - {id: openai/gpt-3.5-turbo, name: GPT-3.5 Turbo}
  - {id: openai/gpt-4, name: GPT-4}
  - {id: openai/gpt-4-early, name: GPT-4-early}
  - {id: openai/gpt-4-launch, name: GPT-4-launch}
  - {id: openai/gpt-4-turbo, name: GPT-4 Turbo, aliases: [GPT-4T]}
  - {id: openai/gpt-4o, name: GPT-4o, line: GPT}
  - {id: openai/gpt-4o-0513, name: GPT-4o-0513, aliases: [gpt-4o-2024-05-13]}
  - {id: openai/gpt-4o-early, name: GPT-4o-early}
  - {id: openai/gpt-4o-deployed, name: GPT-4o-deployed}
  - {id: openai/gpt-4o-mini, name: GPT-4o mini, aliases: [4o-mini]}
  - {id: openai/gpt-4.1, name: GPT-4.1}
  - {id: openai/gpt-4.1-mini, name: GPT-4.1 mini}
  - {id: openai/gpt-4.5, name: GPT-4.5}
  - {id: openai/o1-preview, name: o1-preview, aliases: [OpenAI o1-preview]}
  - {id: openai/o1-mini, name: o1-mini, aliases: [OpenAI o1-mini]}
  - {id: openai/o1, name: o1, aliases: [OpenAI o1], predecessor: openai/o1-preview}
  - {id: openai/o1-0912, name: o1-0912, aliases: [OpenAI-o1-0912]}
  - {id: openai/o1-1217, name: o1-1217, aliases: [OpenAI-o1-1217]}
  - {id: openai/o3-mini, name: o3-mini, aliases: [OpenAI o3-mini]}
  - {id: openai/o3, name: o3, aliases: [OpenAI o3]}
  - {id: openai/o4-mini, name: o4-mini, aliases: [OpenAI o4-mini]}
  - {id: openai/operator, name: Operator}
  - {id: openai/o3-operator, name: o3 Operator}
  - {id: openai/deep-research, name: Deep research}
  - {id: openai/chatgpt-agent, name: ChatGPT agent}
  - {id: openai/codex-1, name: codex-1}
  - {id: openai/gpt-oss-120b, name: gpt-oss-120b, predecessor: none}
  - {id: openai/gpt-oss-20b, name: gpt-oss-20b, predecessor: none}
  - {id: openai/gpt-5, name: GPT-5}
  - {id: openai/gpt-5-main, name: gpt-5-main, released: 2025-08}
  - {id: openai/gpt-5-main-mini, name: gpt-5-main-mini, released: 2025-08}
  - {id: openai/gpt-5-thinking, name: gpt-5-thinking, released: 2025-08}
  - {id: openai/gpt-5-thinking-mini, name: gpt-5-thinking-mini, released: 2025-08}
  - {id: openai/gpt-5-thinking-nano, name: gpt-5-thinking-nano, released: 2025-08}
  - {id: openai/gpt-5-instant, name: gpt-5-instant, released: 2025-08}
  - {id: openai/gpt-5-instant-oct3, name: gpt-5-instant-oct3, released: 2025-10-03}
  - {id: openai/gpt-5-codex, name: GPT-5-Codex}
  - {id: openai/gpt-5.1, name: GPT-5.1}
  - {id: openai/gpt-5.1-instant, name: gpt-5.1-instant, released: 2025-11}
  - {id: openai/gpt-5.1-thinking, name: gpt-5.1-thinking, released: 2025-11}
  - {id: openai/gpt-5.1-codex-max, name: GPT-5.1-Codex-Max, line: GPT Codex}
  - {id: openai/gpt-5.2, name: GPT-5.2}
  - {id: openai/gpt-5.2-instant, name: gpt-5.2-instant, released: 2025-12-11}
  - {id: openai/gpt-5.2-thinking, name: gpt-5.2-thinking, released: 2025-12-11}
  - {id: openai/gpt-5.2-codex, name: GPT-5.2-Codex}
  - {id: openai/gpt-5.3-codex, name: GPT-5.3-Codex}
  - {id: openai/gpt-5.3-instant, name: GPT-5.3 Instant}
  - {id: openai/gpt-5.4-thinking, name: GPT-5.4 Thinking}
  - {id: openai/gpt-5.5, name: GPT-5.5, predecessor: openai/gpt-5.4-thinking}
  - {id: openai/gpt-5.5-instant, name: GPT-5.5 Instant}
  - {id: openai/gpt-rosalind-5.5, name: GPT-Rosalind-5.5}
  - {id: openai/gpt-5.6-preview, name: GPT-5.6 Preview}
  - {id: openai/gpt-5.6, name: GPT-5.6}
  - {id: openai/gpt-6-astra, name: GPT-6 Astra}
  - {id: openai/gpt-6.1-sol, name: GPT-6.1 Sol}
  - {id: openai/gpt-6.2, name: GPT-6.2}
  - {id: openai/gpt-live, name: GPT-Live}
  - {id: openai/gpt-live-1.1, name: GPT-Live-1.1}
  - {id: openai/chatgpt-images-2.0, name: ChatGPT Images 2.0}
  - {id: openai/sora-2, name: Sora 2}
