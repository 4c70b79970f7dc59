"""The model solutions, as a beginner would write them in the lab's notebook.

Learners of every language are shown this code, so it has no annotations and no comments. A
solution may use the names that its chapter defines, and no others.
"""
