families:
  - name: Nemotron
    developer: nvidia
    stems: [Nemotron, NemoGuard]
    variants: [Nano, Super, Ultra, Instruct]

models:
  - {id: nvidia/nemoguard-8b, name: NemoGuard-8B}
