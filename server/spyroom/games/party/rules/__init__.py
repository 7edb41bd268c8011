"""Party's rules, pure and immutable."""
