"""The widgets with which the labs end in a notebook. They need ipywidgets."""
