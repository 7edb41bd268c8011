"""What boards are dealt from: banks, the own list, saved lists and photos."""
