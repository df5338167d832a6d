families:
  - name: Claude
    developer: anthropic
    stems: [Claude, Opus, Sonnet, Haiku, Mythos, Fable]
    variants: [Opus, Sonnet, Haiku, Mythos, Fable, Instant, Preview]

models:
  - {id: anthropic/claude-1.3, name: Claude 1.3}
  - {id: anthropic/claude-instant-1.1, name: Claude Instant 1.1}
  - {id: anthropic/claude-instant-1.2, name: Claude Instant 1.2}
  - {id: anthropic/claude-2, name: Claude 2, aliases: [Claude 2.0]}
  - {id: anthropic/claude-2.1, name: Claude 2.1}
  - {id: anthropic/claude-3-haiku, name: Claude 3 Haiku, aliases: [Claude Haiku 3, Haiku 3]}
  - {id: anthropic/claude-3-sonnet, name: Claude 3 Sonnet, aliases: [Claude Sonnet 3, Sonnet 3]}
  - {id: anthropic/claude-3-opus, name: Claude 3 Opus, aliases: [Claude Opus 3, Opus 3]}
  - {id: anthropic/claude-3.5-haiku, name: Claude 3.5 Haiku, aliases: [Claude Haiku 3.5, Haiku 3.5]}
  - {id: anthropic/claude-3.5-sonnet, name: Claude 3.5 Sonnet, aliases: [Claude Sonnet 3.5, Sonnet 3.5]}
  - {id: anthropic/claude-3.5-sonnet-new, name: Claude 3.5 Sonnet (New), aliases: [Claude Sonnet 3.5 (New), upgraded Claude 3.5 Sonnet]}
  - {id: anthropic/claude-3.5-sonnet-1022, name: Claude-3.5-Sonnet-1022, aliases: [claude-3-5-sonnet-20241022]}
  - {id: anthropic/claude-3.7-sonnet, name: Claude 3.7 Sonnet, aliases: [Claude Sonnet 3.7, Sonnet 3.7]}
  - {id: anthropic/claude-sonnet-4, name: Claude Sonnet 4, aliases: [Claude 4 Sonnet, Sonnet 4]}
  - {id: anthropic/claude-opus-4, name: Claude Opus 4, aliases: [Claude 4 Opus, Opus 4]}
  - {id: anthropic/claude-opus-4.1, name: Claude Opus 4.1, aliases: [Claude 4.1 Opus, Opus 4.1]}
  - {id: anthropic/claude-sonnet-4.5, name: Claude Sonnet 4.5, aliases: [Claude 4.5 Sonnet, Sonnet 4.5]}
  - {id: anthropic/claude-haiku-4.5, name: Claude Haiku 4.5, aliases: [Claude 4.5 Haiku, Haiku 4.5]}
  - {id: anthropic/claude-opus-4.5, name: Claude Opus 4.5, aliases: [Claude 4.5 Opus, Opus 4.5]}
  - {id: anthropic/claude-opus-4.6, name: Claude Opus 4.6, aliases: [Claude 4.6 Opus, Opus 4.6]}
  - {id: anthropic/claude-sonnet-4.6, name: Claude Sonnet 4.6, aliases: [Claude 4.6 Sonnet, Sonnet 4.6]}
  - {id: anthropic/claude-opus-4.7, name: Claude Opus 4.7, aliases: [Claude 4.7 Opus, Opus 4.7]}
  - {id: anthropic/claude-opus-4.8, name: Claude Opus 4.8, aliases: [Claude 4.8 Opus, Opus 4.8]}
  - {id: anthropic/claude-fable-5, name: Claude Fable 5, aliases: [Claude 5 Fable, Fable 5]}
  - {id: anthropic/claude-mythos-5, name: Claude Mythos 5, aliases: [Claude 5 Mythos, Mythos 5]}
  - {id: anthropic/claude-sonnet-5, name: Claude Sonnet 5, aliases: [Claude 5 Sonnet, Sonnet 5]}
  - {id: anthropic/claude-opus-5, name: Claude Opus 5, aliases: [Claude 5 Opus, Opus 5]}
  - {id: anthropic/claude-fable-5.1, name: Claude Fable 5.1, aliases: [Claude 5.1 Fable, Fable 5.1]}
  - {id: anthropic/claude-mythos-5.1, name: Claude Mythos 5.1, aliases: [Claude 5.1 Mythos, Mythos 5.1]}
  - {id: anthropic/claude-opus-5.5, name: Claude Opus 5.5, aliases: [Claude 5.5 Opus, Opus 5.5]}
  - {id: anthropic/claude-sonnet-5.5, name: Claude Sonnet 5.5, aliases: [Claude 5.5 Sonnet, Sonnet 5.5]}
  - {id: anthropic/claude-haiku-5.5, name: Claude Haiku 5.5, aliases: [Claude 5.5 Haiku, Haiku 5.5]}
  - {id: anthropic/claude-mythos-preview, name: Claude Mythos Preview, aliases: [Mythos Preview]}
