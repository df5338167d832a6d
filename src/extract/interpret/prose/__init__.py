"""Running text becomes readings: numbers in sentences, findings in words, and statements that a test changed.

A sentence is split into terms (`tagger`), among which are the parties that may have a result (`parties`), and parsed
into clauses and lists (`clauses`). Four questions are then asked of each number: whether it is a result (`numbers`),
whose (`owners`), of which evaluation (`evaluation_names`), and under what conditions (`qualifiers`). What the sentence
leaves unsaid comes from the text before it (`passage`). `reader` puts the answers together.
"""
