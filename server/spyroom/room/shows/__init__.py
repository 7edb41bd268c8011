"""What every screen watches together between games."""
