"""Who is behind a token, and who may do what. Only a move out of turn is forbidden anywhere else."""
