families:
  - name: OLMo
    developer: allenai
    stems: [OLMo, Tulu, Tülu]
    variants: [Instruct]
  - name: WildGuard
    developer: allenai
    stems: [WildGuard]

models:
  - {id: allenai/wildguard-7b, name: WildGuard-7B}
