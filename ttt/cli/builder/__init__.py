"""The one builder, which joins the site and the lessons into the editions of the book."""
