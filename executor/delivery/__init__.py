"""Getting finished work to where it is wanted: the landing queue."""
