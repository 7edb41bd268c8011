"""The rules, pure and immutable: the board that everybody sees, the key, and one module for each mode."""
