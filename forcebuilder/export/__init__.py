"""What leaves the program: PDF sheets and reports."""
