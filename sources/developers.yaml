# Who publishes documents or makes models. The fields are described in docs/catalogue.md.

- id: anthropic
  name: Anthropic
  aliases: [Anthropic PBC, anthropic.com]
  indexes:
    - {title: System cards, address: "https://www.anthropic.com/system-cards"}
    - {title: Model report of the transparency hub, address: "https://www.anthropic.com/transparency/model-report"}
    - {title: Sitemap, address: "https://www.anthropic.com/sitemap.xml", kind: sitemap}  # lists pages, no PDFs

- id: deepseek
  name: DeepSeek
  aliases: [DeepSeek-AI, deepseek.com]
  indexes:
    - {title: Transparency Center, address: "https://www.deepseek.com/en/transparency/"}
    - {title: Hugging Face organisation, address: "https://huggingface.co/deepseek-ai"}

- id: google-deepmind
  name: Google DeepMind
  aliases: [Google, DeepMind, Gemini Team, Gemma Team]
  indexes:
    - {title: Model cards, address: "https://deepmind.google/models/model-cards/"}
    - {title: Frontier safety reports, address: "https://deepmind.google/frontier-safety/"}
    - {title: Sitemap, address: "https://deepmind.google/sitemap.xml", kind: sitemap}

- id: meta
  name: Meta
  aliases: [Meta AI, AI at Meta, Meta Platforms, Meta Superintelligence Labs, Llama Team]
  indexes:
    - {title: AI at Meta blog, address: "https://ai.meta.com/blog/"}
    - {title: Research blog, address: "https://research.meta.ai/blog/"}

- id: moonshot
  name: Moonshot AI
  aliases: [Moonshot, MoonshotAI, Kimi Team]
  indexes:
    - {title: Hugging Face organisation, address: "https://huggingface.co/moonshotai"}

- id: openai
  name: OpenAI
  aliases: [openai.com]
  indexes:
    - {title: Deployment Safety Hub, address: "https://deploymentsafety.openai.com/"}
    # This sitemap gives its links a wrong host: only their paths are of use.
    - {title: Deployment Safety Hub sitemap, address: "https://deploymentsafety.openai.com/sitemap.xml", kind: sitemap}
    - {title: News, address: "https://openai.com/news/rss.xml", kind: feed}

- id: xai
  name: xAI
  aliases: [x.ai]
  indexes:
    - {title: Safety, address: "https://x.ai/safety"}
    - {title: News, address: "https://x.ai/news"}

- id: zhipu
  name: Zhipu AI
  aliases: [Zhipu, ZhipuAI, Z.ai, zai-org]
  indexes:
    - {title: GitHub organisation, address: "https://github.com/zai-org"}

# Makers of models that the documents above compare with. Their own cards are read too, but not looked for.

- {id: alibaba, name: Alibaba, aliases: [Alibaba Cloud, Alibaba Group, Qwen Team]}
- {id: allenai, name: Allen Institute for AI, aliases: [Ai2, AllenAI]}
- {id: microsoft, name: Microsoft, aliases: [Microsoft Research]}
- {id: minimax, name: MiniMax, aliases: [MiniMax AI]}
- {id: mistral, name: Mistral AI}
- {id: nvidia, name: NVIDIA}
