// By public id, the latest release that changed the value: its number, what happened, the differences and the reason.
const LATER = {{ later|tojson }};
