"""Whatever a test or a benchmark starts keeps its classes here, never in the user's own store."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="regression-lab-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["REGRESSION_LAB_STORE"] = f"{_folder}/classes.sqlite"
