"""Cards that need no reading: the picture banks, and the photos that players bring."""
