"""The API of docs/host.md."""
