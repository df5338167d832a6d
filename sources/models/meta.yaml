families:
  - name: Llama
    developer: meta
    stems: [Llama, LlamaGuard]
    variants: [Scout, Maverick, Behemoth, Guard, Instruct, Chat, Base, Vision]
  - name: Muse
    developer: meta
    stems: [Muse]
    variants: [Spark, Glimmer, Wonder, Contemplating, Open]

models:
  - {id: meta/llama-2, name: Llama 2}
  - {id: meta/llama-3-8b, name: Llama 3 8B}
  - {id: meta/llama-3-70b, name: Llama 3 70B}
  - {id: meta/llama-3-8b-instruct, name: Llama 3 8B Instruct}
  - {id: meta/llama-3-70b-instruct, name: Llama 3 70B Instruct}
  - {id: meta/llama-3.1, name: Llama 3.1}
  - {id: meta/llama-3.1-8b, name: Llama 3.1 8B}
  - {id: meta/llama-3.1-70b, name: Llama 3.1 70B}
  - {id: meta/llama-3.1-405b, name: Llama 3.1 405B}
  - {id: meta/llama-3.1-8b-instruct, name: Llama 3.1 8B Instruct}
  - {id: meta/llama-3.1-70b-instruct, name: Llama 3.1 70B Instruct}
  - {id: meta/llama-3.1-405b-instruct, name: Llama 3.1 405B Instruct}
  - {id: meta/llama-3.2, name: Llama 3.2}
  - {id: meta/llama-3.2-1b, name: Llama 3.2 1B}
  - {id: meta/llama-3.2-3b, name: Llama 3.2 3B}
  - {id: meta/llama-3.3, name: Llama 3.3}
  - {id: meta/llama-3.3-70b, name: Llama 3.3 70B}
  - {id: meta/llama-4, name: Llama 4}
  - {id: meta/llama-4-scout, name: Llama 4 Scout}
  - {id: meta/llama-4-maverick, name: Llama 4 Maverick}
  - {id: meta/llama-4-maverick-400b-base, name: Llama 4 Maverick 400B Base}
  - {id: meta/llama-guard-3, name: Llama Guard 3, aliases: [LlamaGuard3]}
  - {id: meta/llama-guard-3-8b, name: Llama Guard 3 8B, aliases: [LlamaGuard3-8B]}
  - {id: meta/llama-guard-4, name: Llama Guard 4, aliases: [LlamaGuard4, Llama Guard 4 12B, LlamaGuard4-12B]}
  - {id: meta/muse-spark, name: Muse Spark}
  - {id: meta/muse-spark-contemplating, name: Muse Spark Contemplating}
  - {id: meta/muse-spark-1.1, name: Muse Spark 1.1}
  - {id: meta/muse-spark-open, name: Muse Spark Open}
  - {id: meta/muse-glimmer-30b, name: Muse Glimmer 30B}
  - {id: meta/muse-wonder, name: Muse Wonder}
