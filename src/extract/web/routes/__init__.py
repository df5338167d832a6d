"""The pages of the app, and what their buttons do."""
