"""What can be run (repros, plain scripts and commands), and the matrix of builds to run it on."""
