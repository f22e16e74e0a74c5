"""The driver for a Python function. Its own test calls are left out, since they could leave global state behind."""

import ast
import builtins
import sys

from tilefall_cases import load, run_cases, source, source_path

# A top-level statement is a test if it reads the input, or uses solution or anything that leads to it or a test set.
testing = {"solution"}
from_pytest = set()
TEST_CALLS = {"input", "read", "readline", "readlines", "main"}


def is_test(statement):
    nodes = list(ast.walk(statement))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        if getattr(statement, "module", statement.names[0].name) != "pytest":
            return False
        from_pytest.update(alias.asname or alias.name for alias in statement.names)
        testing.update(from_pytest)
        return True
    uses_tests = any(name.id in testing - stored for name in names)
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        has_solution = any(getattr(node, "name", "") == "solution" for node in nodes)
        if uses_tests or has_solution:
            testing.add(statement.name)
        return not has_solution and any(name.id in from_pytest - stored for name in names)
    called = {getattr(node.func, "id", getattr(node.func, "attr", "")) for node in nodes if isinstance(node, ast.Call)}
    if uses_tests or called & TEST_CALLS:
        testing.update(stored)
        return True
    testing.difference_update(stored - {"solution"})
    return False


# What follows a test may be a check of its results, which are now missing.
def forgiving(statement):
    if not isinstance(statement, (ast.Assert, ast.Expr, ast.For, ast.If)):
        return statement
    guard = ast.parse("try: pass\nexcept BaseException: pass").body[0]
    guard.body = [statement]
    return guard

tree = ast.parse(source, source_path)
statements, tree.body, follows_test = tree.body, [], False
for statement in statements:
    if is_test(statement):
        follows_test = follows_test or not isinstance(statement, (ast.Import, ast.ImportFrom))
    else:
        tree.body.append(forgiving(statement) if follows_test else statement)
code = compile(tree, source_path, "exec")


# Standard output is dropped, so it need not be formatted.
def quiet_print(*values, file=None, print=print, **options):
    if file not in (None, sys.stdout):
        print(*values, file=file, **options)

builtins.print = quiet_print


def find_solution(module):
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


run_cases(run_case)
