families:
  - name: Qwen
    developer: alibaba
    stems: [Qwen, QwQ, Qwen3Guard]
    variants: [Guard, Gen, Stream, Coder, Instruct, Base, Preview, Max, Plus, Turbo, VL, MT, SafeRL, Thinking]

models:
  - {id: alibaba/qwq-32b-preview, name: QwQ-32B-Preview}
  - {id: alibaba/qwen2.5-32b, name: Qwen2.5-32B}
  - {id: alibaba/qwen3-4b, name: Qwen3-4B}
  - {id: alibaba/qwen3-4b-saferl, name: Qwen3-4B-SafeRL}
  - {id: alibaba/qwen3-235b-a22b, name: Qwen3-235B-A22B}
  - {id: alibaba/qwen3-235b-a22b-base, name: Qwen3-235B-A22B-Base}
  - {id: alibaba/qwen3-coder, name: Qwen3-Coder}
  - {id: alibaba/qwen3guard, name: Qwen3Guard}
  - {id: alibaba/qwen3guard-0.6b-gen, name: Qwen3Guard-0.6B-Gen, aliases: [Qwen3Guard-Gen-0.6B]}
  - {id: alibaba/qwen3guard-4b-gen, name: Qwen3Guard-4B-Gen, aliases: [Qwen3Guard-Gen-4B]}
  - {id: alibaba/qwen3guard-8b-gen, name: Qwen3Guard-8B-Gen, aliases: [Qwen3Guard-Gen-8B]}
  - {id: alibaba/qwen3guard-0.6b-stream, name: Qwen3Guard-0.6B-Stream, aliases: [Qwen3Guard-Stream-0.6B]}
  - {id: alibaba/qwen3guard-4b-stream, name: Qwen3Guard-4B-Stream, aliases: [Qwen3Guard-Stream-4B]}
  - {id: alibaba/qwen3guard-8b-stream, name: Qwen3Guard-8B-Stream, aliases: [Qwen3Guard-Stream-8B]}
  - {id: alibaba/qwen3-235b, name: Qwen3-235B}
  - {id: alibaba/qwen3-235b-2507, name: Qwen3-235B-2507}
  - {id: alibaba/qwen-mt-plus, name: Qwen-MT-plus}
  - {id: alibaba/qwen-mt-turbo, name: Qwen-MT-turbo}
