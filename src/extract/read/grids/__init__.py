"""Words and rules on a sheet become grids of cells with spans, whatever drew them."""
