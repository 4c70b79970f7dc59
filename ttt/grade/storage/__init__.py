"""The files of a class on disk, those of earlier releases included."""
