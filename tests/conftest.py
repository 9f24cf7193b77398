import os

# As in serve.py. On a busy machine, threads that wait for each other make small fits far slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
