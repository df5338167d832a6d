families:
  - name: Gemini
    developer: google-deepmind
    stems: [Gemini]
    variants: [Ultra, Pro, Flash, Lite, Nano, Deep Think, Computer Use, Image, Audio, Live, Omni, Preview,
               Experimental, Exp, GA, Argon, Carbon, Hydrogen, Neon]
  - name: Gemma
    developer: google-deepmind
    stems: [Gemma, ShieldGemma]
    variants: [IT, PT]
  - name: Imagen and Veo
    developer: google-deepmind
    stems: [Imagen, Veo]
    variants: [Ultra, Fast]

models:
  - {id: google-deepmind/gemini-1.0-nano, name: Gemini 1.0 Nano}
  - {id: google-deepmind/gemini-1.0-ultra, name: Gemini 1.0 Ultra}
  - {id: google-deepmind/gemini-1.0-pro, name: Gemini 1.0 Pro}
  - {id: google-deepmind/gemini-1.5-pro, name: Gemini 1.5 Pro}
  - {id: google-deepmind/gemini-1.5-pro-002, name: Gemini 1.5 Pro 002}
  - {id: google-deepmind/gemini-1.5-flash, name: Gemini 1.5 Flash}
  - {id: google-deepmind/gemini-2.0-flash, name: Gemini 2.0 Flash}
  - {id: google-deepmind/gemini-2.0-flash-lite, name: Gemini 2.0 Flash-Lite}
  - {id: google-deepmind/gemini-2.5-pro, name: Gemini 2.5 Pro, aliases: [Gemini 2.5 Pro GA]}
  - {id: google-deepmind/gemini-2.5-pro-preview, name: Gemini 2.5 Pro Preview}
  - {id: google-deepmind/gemini-2.5-pro-experimental-03-25, name: Gemini 2.5 Pro Experimental (03-25), aliases: [gemini-2.5-pro-exp-03-25]}
  - {id: google-deepmind/gemini-2.5-pro-preview-05-06, name: Gemini 2.5 Pro Preview (05-06)}
  - {id: google-deepmind/gemini-2.5-flash, name: Gemini 2.5 Flash}
  - {id: google-deepmind/gemini-2.5-flash-lite, name: Gemini 2.5 Flash-Lite}
  - {id: google-deepmind/gemini-2.5-flash-lite-06-17, name: Gemini 2.5 Flash-Lite (06-17)}
  - {id: google-deepmind/gemini-2.5-flash-lite-preview-09-2025, name: Gemini 2.5 Flash-Lite Preview (09-2025)}
  - {id: google-deepmind/gemini-2.5-deep-think, name: Gemini 2.5 Deep Think}
  - {id: google-deepmind/gemini-2.5-computer-use, name: Gemini 2.5 Computer Use}
  - {id: google-deepmind/gemini-3-pro, name: Gemini 3 Pro}
  - {id: google-deepmind/gemini-3-flash, name: Gemini 3 Flash}
  - {id: google-deepmind/gemini-3.1-pro, name: Gemini 3.1 Pro}
  - {id: google-deepmind/gemini-3.1-flash-image, name: Gemini 3.1 Flash Image}
  - {id: google-deepmind/gemini-3.1-flash-audio, name: Gemini 3.1 Flash Audio}
  - {id: google-deepmind/gemini-3.1-flash-lite, name: Gemini 3.1 Flash-Lite}
  - {id: google-deepmind/gemini-3.1-flash-lite-image, name: Gemini 3.1 Flash-Lite Image}
  - {id: google-deepmind/gemini-omni-flash, name: Gemini Omni Flash}
  - {id: google-deepmind/gemini-3.5-flash, name: Gemini 3.5 Flash}
  - {id: google-deepmind/gemini-3.5-flash-lite, name: Gemini 3.5 Flash-Lite}
  - {id: google-deepmind/gemini-3.5-audio, name: Gemini 3.5 Audio}
  - {id: google-deepmind/gemini-3.6-flash, name: Gemini 3.6 Flash}
  - {id: google-deepmind/gemini-3.7-flash, name: Gemini 3.7 Flash}
  - {id: google-deepmind/gemini-3.8-flash, name: Gemini 3.8 Flash}
  - {id: google-deepmind/gemini-4-argon, name: Gemini 4 Argon}
  - {id: google-deepmind/gemini-4-carbon, name: Gemini 4 Carbon}
  - {id: google-deepmind/gemini-4-hydrogen, name: Gemini 4 Hydrogen}
  - {id: google-deepmind/gemini-4-neon, name: Gemini 4 Neon}
  - {id: google-deepmind/gemma-4, name: Gemma 4}
  - {id: google-deepmind/shieldgemma-9b, name: ShieldGemma-9B}
  - {id: google-deepmind/shieldgemma-27b, name: ShieldGemma-27B}
