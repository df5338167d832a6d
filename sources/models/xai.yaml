families:
  - name: Grok
    developer: xai
    stems: [Grok]
    variants: [Fast, Code, Heavy, mini, Beta]

models:
  - {id: xai/grok-3, name: Grok 3}
  - {id: xai/grok-3-beta, name: Grok 3 Beta}
  - {id: xai/grok-3-mini, name: Grok 3 mini}
  - {id: xai/grok-4, name: Grok 4}
  - {id: xai/grok-4-fast, name: Grok 4 Fast}
  - {id: xai/grok-code-fast-1, name: Grok Code Fast 1}
  - {id: xai/grok-4.1, name: Grok 4.1}
  - {id: xai/grok-4.20, name: Grok 4.20}
  - {id: xai/grok-4.5, name: Grok 4.5}
  - {id: xai/grok-4.6, name: Grok 4.6}
  - {id: xai/grok-4.7, name: Grok 4.7}
