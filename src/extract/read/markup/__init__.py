"""HTML and Markdown become blocks. Markdown is rendered to HTML, so that one walker reads both."""
