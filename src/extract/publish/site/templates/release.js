{% from "marks.html" import versions %}
// Releases share the pages of values, so those are told here which one they are in.
const told = {{ {"versions": versions(release)|string, "citation": release.citation}|tojson }};
for (const element of document.querySelectorAll("[data-release]")) element.textContent = told[element.dataset.release];
