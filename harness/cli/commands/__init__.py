"""One module for each command, named after it. Each parses arguments, makes one call, and prints the result."""
