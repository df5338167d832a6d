"""PDF pages: glyphs and ink at the bottom, blocks at the top."""
