"""Running a lab in a page of the book, where Python is Pyodide in a worker."""
