# Addresses of pages that only show or describe a document, and where the document itself is.
# `pattern` is a regular expression for the whole address, without its query. \1 in `document` is its first group.
# The first form that fits is used. Shipped forms apply after these, unless one here has the same name.

- name: arXiv abstract
  pattern: '(https?)://(?:www\.|export\.)?arxiv\.org/abs/(.+?)/?'
  document: '\1://arxiv.org/pdf/\2'

- name: GitHub file
  pattern: '(https?)://(?:www\.)?github\.com/([^/]+/[^/]+)/(?:blob|raw)/(.+)'
  document: '\1://raw.githubusercontent.com/\2/\3'

- name: Hugging Face file
  pattern: '(https?)://(?:www\.)?(?:huggingface|hf)\.co/((?:datasets/|spaces/)?[^/]+/[^/]+)/blob/(.+)'
  document: '\1://huggingface.co/\2/resolve/\3'

- name: Hugging Face paper
  pattern: '(https?)://(?:www\.)?(?:huggingface|hf)\.co/papers/(\d{4}\.\d+(?:v\d+)?)/?'
  document: '\1://arxiv.org/pdf/\2'

- name: Hugging Face model
  pattern: '(https?)://(?:www\.)?(?:huggingface|hf)\.co/(?!(?:api|blog|collections|datasets|docs|learn|organizations|papers|posts|spaces|tasks)/)([^/]+/[^/]+)/?'
  document: '\1://huggingface.co/\2/raw/main/README.md'
