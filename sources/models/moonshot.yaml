families:
  - name: Kimi
    developer: moonshot
    stems: [Kimi]
    variants: [Instruct, Base, Thinking, Code]

models:
  - {id: moonshot/kimi-k2, name: Kimi K2}
  - {id: moonshot/kimi-k2-base, name: Kimi K2-Base}
  - {id: moonshot/kimi-k2-instruct, name: Kimi K2-Instruct}
  - {id: moonshot/kimi-k2.5, name: Kimi K2.5}
  - {id: moonshot/kimi-k2.6, name: Kimi K2.6}
  - {id: moonshot/kimi-k2.7-code, name: Kimi K2.7-Code}
  - {id: moonshot/kimi-k3, name: Kimi K3}
