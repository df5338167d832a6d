families:
  - name: MiniMax
    developer: minimax
    stems: [MiniMax]
    variants: [Text]

models:
  - {id: minimax/minimax-m1, name: MiniMax-M1}
