"""cardledger: system cards in, a verified dataset out."""
