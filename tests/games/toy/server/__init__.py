"""Hot card, a toy: whoever turns the one hot card over wins."""
