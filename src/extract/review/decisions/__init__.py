"""A reviewer's request on values, from the ids typed to the decisions logged."""
