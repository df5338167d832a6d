"""An address or a file becomes archived bytes, and a developer's indexes become the addresses of new cards.

A run makes one `client.Client`, and shares it between `download.Fetcher` and `discovery.discover`.
"""
