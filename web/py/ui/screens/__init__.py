"""A folder for each screen: its Python, markup and styles, and so its bundle."""
