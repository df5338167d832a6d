"""A grid becomes readings: roles for its rows and columns, then model, labels and unit for each value."""
