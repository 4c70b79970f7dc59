"""Reading class lists, and comparing the names on them."""
