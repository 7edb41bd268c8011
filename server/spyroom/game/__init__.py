"""The rules, pure and immutable: the table that everybody sees, the key, and one module for each mode."""
