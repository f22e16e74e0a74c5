"""The driver for a Python function. Any further arguments are the lines to leave out, as in `22-25`."""

import ast
import builtins
import os
import sys
import time
from types import FunctionType, ModuleType

from tilefall_cases import further_arguments, load, run_cases, source, source_path

trace_path = os.environ.get("TILEFALL_TRACE")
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
    if hasattr(module, "solution"):
        return module.solution
    for owner in vars(module).values():
        if isinstance(owner, type) and hasattr(owner, "solution"):
            return owner().solution
    sys.exit("expected a function solution(m, n, board), found none")


def run_case(input_path: str, answer_path: str) -> None:
    with open(input_path) as case:
        m, n, *board = case.read().split()
    solution = find_solution(load(code, "submission"))
    with open(answer_path, "w") as answer:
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

builtins.print = quiet_print
if trace_path:
    builtins.tilefall_reach = reach
    load(code, "submission")
    reach(0)
else:
    run_cases(run_case)
# A thread that one of its own tests started may never end.
sys.stderr.flush()
os._exit(0)
