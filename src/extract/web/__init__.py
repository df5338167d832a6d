"""The review app: server-rendered pages over the same functions as the command line. Its routes are no API."""
