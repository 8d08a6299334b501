"""Prints the folders of this Python's packages, and then the real interpreter."""

import os
import site
import sys

system = site.getsitepackages()
# In a virtual environment, its own folders come before the user's.
own = [folder for folder in system if sys.prefix != sys.base_prefix and sys.prefix in folder]
user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
for folder in dict.fromkeys(own + user + system):
    print("library", folder)
print(os.path.realpath(getattr(sys, "_base_executable", sys.executable)))
