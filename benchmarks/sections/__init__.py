"""Each section is a function that takes a `Bench` and yields the rows of one table."""
