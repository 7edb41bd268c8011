"""What the command asks of the computer that it runs on."""
