"""Routes, the socket, pages and guards: thin doors to the service."""
