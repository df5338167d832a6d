"""Running text becomes readings: numbers in sentences, findings in words, and statements that a test changed."""
