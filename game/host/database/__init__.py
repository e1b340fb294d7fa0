"""The tables, their migrations, and reaching them in SQLite or PostgreSQL."""
