{% from "marks.html" import versions %}
// Releases share pages, so those are told here which one they are in.
const RELEASE = {{ {"number": release.number, "versions": versions(release)|string, "citation": release.citation}|tojson }};
for (const element of document.querySelectorAll("[data-release]")) element.textContent = RELEASE[element.dataset.release];
