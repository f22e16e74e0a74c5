"""The driver for a Python program."""

import os
import shutil
import sys
import threading

from tilefall_cases import files, load, run_cases, source, source_path

code = compile(source, source_path, "exec")


def redirect(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def run_case(input_path: str, answer_path: str) -> None:
    if files:
        shutil.copyfile(input_path, files[0])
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
    if files and os.path.exists(files[1]):
        # This closes, and so writes out, any file that it left open, as its exit would.
        vars(sys.modules["__main__"]).clear()
        os.replace(files[1], answer_path)


run_cases(run_case)
