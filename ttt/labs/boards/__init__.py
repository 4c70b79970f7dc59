"""The games that end each lab, played with the learner's code. They need ipywidgets."""
