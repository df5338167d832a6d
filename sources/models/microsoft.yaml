families:
  - name: Phi
    developer: microsoft
    stems: [Phi]
    variants: [mini, small, medium, Instruct]
