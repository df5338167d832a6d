families:
  - name: GLM
    developer: zhipu
    stems: [GLM, ChatGLM]
    variants: [Air, Base, Flash, Plus]

models:
  - {id: zhipu/glm-4.5, name: GLM-4.5}
  - {id: zhipu/glm-4.5-air, name: GLM-4.5-Air}
  - {id: zhipu/glm-4.5-base, name: GLM-4.5-Base}
  - {id: zhipu/glm-5, name: GLM-5}
