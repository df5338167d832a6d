"""Bytes become headings, paragraphs, captions, grids and figures, all with boxes. Knows nothing of AI."""
