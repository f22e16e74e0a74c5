"""Writes the top-level statements of solution.py to solution.py.json, each as a `Statement` of statements.ts."""

import ast
import dis
import json
from types import CodeType

from tilefall_cases import source, source_path


def names_in(code: CodeType, operations: tuple) -> set:
    """The names that such operations take, in the code and the functions inside it. Locals have other operations."""
    names = {step.argval for step in dis.get_instructions(code) if step.opname.endswith(operations)}
    return names.union(*(names_in(inner, operations) for inner in code.co_consts if isinstance(inner, CodeType)))


def describe(nodes: list) -> dict:
    code = compile(ast.Module(nodes, []), source_path, "exec")
    mentions = names_in(code, ("_NAME", "_GLOBAL", "_ATTR", "_METHOD"))
    sets = names_in(code, ("STORE_NAME", "STORE_GLOBAL", "STORE_ATTR"))
    imports_all = any(isinstance(each, ast.alias) and each.name == "*" for node in nodes for each in ast.walk(node))
    if imports_all or "setrecursionlimit" in mentions:
        mentions.add("*")
        sets.add("*")
    first_line = min(each.lineno for each in [nodes[0], *getattr(nodes[0], "decorator_list", [])])
    statement = {"firstLine": first_line, "lastLine": nodes[-1].end_lineno, "mentions": list(mentions)}
    if isinstance(nodes[0], ast.FunctionDef):
        statement["defines"] = nodes[0].name
        sets.discard(nodes[0].name)
    return {**statement, "sets": list(sets)}


groups = []
for node in ast.parse(source, source_path).body:
    if groups and groups[-1][-1].end_lineno == node.lineno:
        groups[-1].append(node)
    else:
        groups.append([node])
with open(source_path + ".json", "w") as outline:
    json.dump([describe(nodes) for nodes in groups], outline)
