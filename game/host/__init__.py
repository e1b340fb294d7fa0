"""The optional server. docs/host.md is its manual."""
