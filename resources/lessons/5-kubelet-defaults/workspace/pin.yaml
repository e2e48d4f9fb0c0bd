# The pin will go here.
