"""What the Python drivers share. Their first arguments are the solution's copy, and the user's folder."""

import os
import sys
from types import CodeType, FunctionType, ModuleType

source_path, home, *further_arguments = sys.argv[1:]
sys.argv[:] = [source_path]
# The user's folder comes last, so that a queue.py in it does not hide the standard one.
sys.path[:] = sys.path[1:] + [home]
with open(source_path, encoding="utf-8") as file:
    source = file.read()
files = os.environ.get("TILEFALL_FILES", "").split()

# A driver's own calls must not count, or an input would be shown that passes when the solution runs alone.
SPARE_FRAMES = 20
set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit + SPARE_FRAMES, 2**31 - 1))
sys.setrecursionlimit(sys.getrecursionlimit())


def load(code: CodeType, name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    # A judge that gives files puts them beside the program.
    module.__file__ = os.path.abspath("solution.py") if files else source_path
    exec(code, module.__dict__)
    return module


def is_users(path: str) -> bool:
    return path.startswith(home) and not path.startswith((sys.prefix, sys.base_prefix)) and "site-packages" not in path


def run_cases(run_case: FunctionType) -> None:
    known = set(sys.modules)
    folder = os.environ["TILEFALL_CASES"]
    with open(folder + "/done", "wb", buffering=0) as done:
        while os.path.exists("%s/%d.in" % (folder, done.tell())):
            run_case(*("%s/%d.%s" % (folder, done.tell(), end) for end in ("in", "out")))
            done.write(b".")
            # The user's own modules are imported afresh, since they may hold state too.
            for name in sys.modules.keys() - known:
                if is_users(getattr(sys.modules[name], "__file__", None) or ""):
                    del sys.modules[name]
                else:
                    known.add(name)
