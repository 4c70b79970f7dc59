"""Running the notebooks that learners hand in, and a league of their players."""
