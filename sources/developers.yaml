# Who publishes documents or makes models. The fields are described in docs/catalogue.md.

- id: anthropic
  name: Anthropic
  aliases: [Anthropic PBC, anthropic.com]
  indexes:
    - {title: System cards, address: "https://www.anthropic.com/system-cards"}
    - {title: Model report of the transparency hub, address: "https://www.anthropic.com/transparency/model-report"}
    - title: Sitemap  # lists pages, no PDFs
      address: https://www.anthropic.com/sitemap.xml
      kind: sitemap
      follow: ['/news/(introducing-)?claude-[a-z-]*\d']
  places:
    - https://www.anthropic.com/
    - https://anthropic.com/
    - https://www-cdn.anthropic.com/
    - https://assets.anthropic.com/
  # A file on the CDN is often named by its hash alone, card or not: then only the link's words tell.
  cards: ['(system|model)[-_ ]card(?!s)']
  card_titles: ['(system|model) card(?!s)', 'Claude.* addendum', 'risk (update|report)']

- id: deepseek
  name: DeepSeek
  aliases: [DeepSeek-AI, deepseek.com]
  indexes:
    - {title: Transparency Center, address: "https://www.deepseek.com/en/transparency/"}
    - {title: Hugging Face organisation, address: "https://huggingface.co/deepseek-ai"}
  places:
    - https://www.deepseek.com/
    - https://fe-static.deepseek.com/chat/transparency/
    - https://huggingface.co/deepseek-ai/
    - https://arxiv.org/abs/
    - https://arxiv.org/pdf/
  cards: ['model-card.*\.pdf$']
  card_titles: ['DeepSeek-\S+ .*(technical report|paper|model card)']
  card_pages: ['huggingface\.co/deepseek-ai/DeepSeek-[^/]+$']

- id: google-deepmind
  name: Google DeepMind
  aliases: [Google, DeepMind, Gemini Team, Gemma Team]
  indexes:
    - {title: Model cards, address: "https://deepmind.google/models/model-cards/"}
    - {title: Frontier safety reports, address: "https://deepmind.google/frontier-safety/"}
    - {title: Sitemap, address: "https://deepmind.google/sitemap.xml", kind: sitemap}
  places:
    - https://deepmind.google/models/model-cards/
    - https://storage.googleapis.com/deepmind-media/
    - https://storage.googleapis.com/model-cards/
    - https://ai.google.dev/gemma/docs/
    - https://arxiv.org/abs/
    - https://arxiv.org/pdf/
  cards: ['/model-cards/[^/]+$', '/model-cards/documents/.*\.pdf$', '/gemini/[^/]*report\.pdf$']
  card_titles: ['(Gemini|Gemma).* (model card(?!s)|(technical|safety|security|framework) report)']
  card_pages: ['/gemma/docs/.*model_card[^/]*$']

- id: meta
  name: Meta
  aliases: [Meta AI, AI at Meta, Meta Platforms, Meta Superintelligence Labs, Llama Team]
  indexes:
    - {title: AI at Meta blog, address: "https://ai.meta.com/blog/", follow: ['/blog/[^/]*(llama|muse)']}
    - {title: Research blog, address: "https://research.meta.ai/blog/", follow: ['/blog/[^/]*(llama|muse)']}
  places:
    - https://ai.meta.com/blog/
    - https://ai.meta.com/static-resource/
    - https://research.meta.ai/
    - https://raw.githubusercontent.com/meta-llama/
    - https://huggingface.co/meta-models/
    - https://arxiv.org/abs/
    - https://arxiv.org/pdf/
  cards: ['/static(-resource)?/[^/]*(model-card|(preparedness|evaluation)-report)']
  card_titles: ['(Llama|Muse).* (model card|technical (paper|report)|(preparedness|evaluation) report)']
  card_pages: ['/MODEL_CARD\.md$', 'huggingface\.co/meta-models/(Muse|Llama)-[^/]+$']

- id: moonshot
  name: Moonshot AI
  aliases: [Moonshot, MoonshotAI, Kimi Team]
  indexes:
    - {title: Hugging Face organisation, address: "https://huggingface.co/moonshotai"}
  places:
    - https://huggingface.co/moonshotai/
    - https://arxiv.org/abs/
    - https://arxiv.org/pdf/
  card_titles: ['Kimi.* technical report']
  card_pages: ['huggingface\.co/moonshotai/Kimi-K\d[^/]*$']

- id: openai
  name: OpenAI
  aliases: [openai.com]
  indexes:
    - {title: Deployment Safety Hub, address: "https://deploymentsafety.openai.com/"}
    # This sitemap gives its links a wrong host: only their paths are of use.
    - {title: Deployment Safety Hub sitemap, address: "https://deploymentsafety.openai.com/sitemap.xml", kind: sitemap}
    - {title: News, address: "https://openai.com/news/rss.xml", kind: feed}
  places:
    - https://deploymentsafety.openai.com/
    - https://cdn.openai.com/
    - https://openai.com/index/
    - https://arxiv.org/abs/2410.21276  # the GPT-4o card
  cards:
    - '(system|model)[-_]card(?!s)'
    - 'cdn\.openai\.com/.*(_card_\d+|/oai_\d[^/]*)\.pdf$'
    # A card's own page has a model's name for its path. The pages below it are its sections.
    - 'deploymentsafety\.openai\.com/((chat)?gpt|sora|o\d)[^/]*(/[^/]+\.pdf)?$'
  card_titles: ['(system|model) card(?!s)']

- id: xai
  name: xAI
  aliases: [x.ai]
  indexes:
    - {title: Safety, address: "https://x.ai/safety"}
    - {title: News, address: "https://x.ai/news", follow: ['/news/grok-[a-z-]*\d']}
  places:
    - https://x.ai/news/
    - https://data.x.ai/
    - https://media.x.ai/
  cards: ['(system|model)-card\.pdf$', '/website/(card-?)?\d+p\d+-[^/]*\.pdf$']

- id: zhipu
  name: Zhipu AI
  aliases: [Zhipu, ZhipuAI, Z.ai, zai-org]
  indexes:
    - {title: GitHub organisation, address: "https://github.com/zai-org", follow: ['/zai-org/GLM-\d[^/]*$']}
  places:
    - https://github.com/zai-org/
    - https://huggingface.co/zai-org/
    - https://arxiv.org/abs/
    - https://arxiv.org/pdf/
  card_titles: ['GLM-\d.* technical report']
  card_pages: ['huggingface\.co/zai-org/GLM-\d[\d.]*(/raw/main/README\.md)?$']

# Makers of models that the documents above compare with. Their own cards are read too, but not looked for.

- {id: alibaba, name: Alibaba, aliases: [Alibaba Cloud, Alibaba Group, Qwen Team]}
- {id: allenai, name: Allen Institute for AI, aliases: [Ai2, AllenAI]}
- {id: microsoft, name: Microsoft, aliases: [Microsoft Research]}
- {id: minimax, name: MiniMax, aliases: [MiniMax AI]}
- {id: mistral, name: Mistral AI}
- {id: nvidia, name: NVIDIA}
