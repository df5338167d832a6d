const ENTRIES = {{ entries|tojson }};
