"""The open campaign, and the rows of the GM's desk."""
