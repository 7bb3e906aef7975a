"""The command line and the pytest items: arguments in, text and JSON out. Nothing here decides a result."""
