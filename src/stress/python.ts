import { dirname, resolve } from "node:path";
import { type Builder, CASES_VARIABLE, compile, findTool, NO_SOLUTION } from "./toolchain.js";

/** A version manager's shim is slow to start, and may choose by the folder, so the interpreter gives its own path. */
const PROBE = "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";

/** The user's folder comes last, so that a queue.py in it does not hide the standard one. */
const PRELUDE = `
import os, sys

source_path, home = sys.argv[1:]
sys.argv[:] = [source_path]
sys.path[:] = sys.path[1:] + [home]
with open(source_path, encoding="utf-8") as file:
    source = file.read()

def load(code, name):
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = source_path
    exec(code, module.__dict__)
    return module
`;

/** The user's own modules are imported afresh, since they may hold state too. */
const EACH_CASE = `
def is_users(path):
    return path.startswith(home) and not path.startswith((sys.prefix, sys.base_prefix)) and "site-packages" not in path

known = set(sys.modules)
folder = os.environ["${CASES_VARIABLE}"]
with open(folder + "/done", "wb", buffering=0) as done:
    while os.path.exists("%s/%d.in" % (folder, done.tell())):
        run_case(*("%s/%d.%s" % (folder, done.tell(), end) for end in ("in", "out")))
        done.write(b".")
        for name in sys.modules.keys() - known:
            if is_users(getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]
            else:
                known.add(name)
`;

/** A solution's own test calls are left out, since they could leave global state behind. */
const FUNCTION_DRIVER = `${PRELUDE}
import ast, builtins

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
    guard = ast.parse("try: pass\\nexcept BaseException: pass").body[0]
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
    sys.exit("${NO_SOLUTION}")

def run_case(input_path, answer_path):
    with open(input_path) as case:
        m, n, *board = case.read().split()
    solution = find_solution(load(code, "submission"))
    with open(answer_path, "w") as answer:
        result = solution(int(m), int(n), board)
        answer.write(repr(result) if isinstance(result, str) else str(result))
${EACH_CASE}`;

const PROGRAM_DRIVER = `${PRELUDE}
import threading

code = compile(source, source_path, "exec")

def redirect(descriptor, path, flags):
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)

def run_case(input_path, answer_path):
    redirect(0, input_path, os.O_RDONLY)
    redirect(1, answer_path, os.O_WRONLY | os.O_CREAT)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    try:
        load(code, "__main__")
    except SystemExit as ending:
        if ending.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    sys.stdout.flush()
${EACH_CASE}`;

const LAUNCHER = `${PRELUDE}
load(compile(source, source_path, "exec"), "__main__")
`;

export const buildPython: Builder = async ({ path, text, kind }, workspace) => {
  const found = await findTool("Python 3", [process.env.PYTHON, "python3", "python", "py"], ["-c", PROBE], workspace);
  const python = [found.output || found.path, "-B", "-X", "utf8"];
  const copy = workspace.write("solution.py", text);
  await compile(workspace, [...python, "-m", "py_compile", copy]);
  const commandFor = (name: string, script: string): string[] => [
    ...python,
    workspace.write(name, script),
    copy,
    dirname(resolve(path)),
  ];
  if (kind === "function") return { driver: commandFor("driver.py", FUNCTION_DRIVER) };
  return { alone: commandFor("launcher.py", LAUNCHER), driver: commandFor("driver.py", PROGRAM_DRIVER) };
};
