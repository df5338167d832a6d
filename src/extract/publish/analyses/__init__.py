"""Analyses of the verified values, as pure functions of the ledger."""
