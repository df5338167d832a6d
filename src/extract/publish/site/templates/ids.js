// The public ids that have a page in this release, and where each series id leads.
const IDS = {{ {"values": values, "series": series}|tojson }};
