"""The steps of the panel. Each is also a widget of its own."""
