import os

print(os.environ["AGON_BOUNDS"], os.environ.get("AGON_SEED", "").isdigit())
