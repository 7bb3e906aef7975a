"""Obtains torch builds, and keeps them in a cache of bounded size.

provider.py turns an environment's id into an interpreter. sources.py lists the sources of builds: add one there.
"""
