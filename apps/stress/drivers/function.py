"""The driver for a Python function. Any further arguments are the lines to leave out, as in `22-25`."""

import ast
import builtins
import json
import os
import sys
import time
from types import FunctionType, ModuleType

from tilefall_cases import further_arguments, load, run_cases, source, source_path

trace_path = os.environ.get("TILEFALL_TRACE")
name, board_kind, usage = os.environ["TILEFALL_CALL"].split(" ", 2)
absent = [[int(line) for line in each.split("-")] for each in further_arguments]
real_print = print


def quiet_print(*values: object, file: object = None, **options: object) -> None:
    """Standard output is dropped, so it need not be formatted."""
    if file not in (None, sys.stdout):
        real_print(*values, file=file, **options)


def reach(line: int) -> None:
    with open(trace_path, "a") as trace:
        trace.write("%d %f\n" % (line, 1000 * time.perf_counter()))


def find_solution(module: ModuleType) -> FunctionType:
    if hasattr(module, name):
        return getattr(module, name)
    for owner in vars(module).values():
        if isinstance(owner, type) and hasattr(owner, name):
            return getattr(owner(), name)
    sys.exit("expected a function %s, found none" % usage)


def run_case(input_path: str, answer_path: str) -> None:
    with open(input_path) as case:
        text = case.read()
    solution = find_solution(load(code, "submission"))
    with open(answer_path, "w") as answer:
        if board_kind == "numbers":
            answer.write(json.dumps(solution(json.loads(text)), default=list))
        else:
            m, n, *board = text.split()
            result = solution(int(m), int(n), board)
            answer.write(repr(result) if isinstance(result, str) else str(result))


body = []
for node in ast.parse(source, source_path).body:
    if any(first <= node.lineno <= last for first, last in absent):
        continue
    if getattr(node, "module", None) == "__future__":
        # No mark may come before such an import.
        body = [each for each in body if isinstance(each, ast.ImportFrom)]
    elif trace_path:
        body += ast.parse("tilefall_reach(%d)" % node.lineno).body
    body.append(node)
code = compile(ast.Module(body, []), source_path, "exec")

supplied = {}
with open(source_path + ".prelude") as prelude:
    exec(prelude.read(), supplied)
# The standard names win, as `pow` does over that of `math`.
vars(builtins).update({**supplied, **vars(builtins), "print": quiet_print})
if trace_path:
    builtins.tilefall_reach = reach
    load(code, "submission")
    reach(0)
else:
    run_cases(run_case)
# A thread that one of its own tests started may never end.
sys.stderr.flush()
os._exit(0)
