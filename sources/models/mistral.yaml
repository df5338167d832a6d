families:
  - name: Mistral
    developer: mistral
    stems: [Mistral, Mixtral, Magistral, Ministral, Codestral, Devstral]
    variants: [Large, Medium, Small, Nemo, Instruct]
