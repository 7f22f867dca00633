"""Checks the syntax of a Python submission, and finds its programs.

The argument is a build directory. It has the submission's copy in "submission", and the relative
paths of its sources in "source-names". The file "results" receives these lines:

    program PATH        a file that no other source imports, or main.py
    alternative PATH    any other source
    failed COUNT        a syntax error, with the number of sources other than tests
    interpreter PATH    the executable of this Python
"""

import ast
import os
import pkgutil
import sys
import traceback
from pathlib import Path

INSTALLED_MODULES = {module.name for module in pkgutil.iter_modules()}.union(sys.builtin_module_names)


def normalize_extension(path):
    """Renames solver.PY to solver.py, so that it can be imported, and returns the new path."""
    new_path = path.with_suffix(".py")
    return path if new_path.exists() else path.rename(new_path)


def is_test_file(path):
    """Returns whether path has a test file's name and defines a test function."""
    if not (path.stem.startswith("test_") or path.stem.endswith("_test")):
        return False
    try:
        nodes = ast.walk(ast.parse(path.read_bytes()))
    except (SyntaxError, ValueError):
        return False
    function_types = (ast.FunctionDef, ast.AsyncFunctionDef)
    return any(isinstance(node, function_types) and node.name.startswith("test") for node in nodes)


def check_syntax(path):
    """Returns whether path compiles. Prints the error otherwise."""
    try:
        compile(path.read_bytes(), str(path), "exec", dont_inherit=True)
        return True
    except (SyntaxError, ValueError):
        traceback.print_exc(limit=0)
        return False


def list_imports(path):
    """Yields (level, dotted name) for each module that path may import. Level 0 is absolute."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = [node.module] if node.module else []
            yield from ((node.level, name) for name in prefix)
            yield from ((node.level, ".".join(prefix + [alias.name])) for alias in node.names)


def find_imported_files(importer, sources):
    """Yields the sources that importer imports, searching from its directory to the root."""
    parents = list(importer.parents)
    for level, name in list_imports(importer):
        relative_path = Path(name.replace(".", "/") + ".py")
        directories = parents[level - 1 : level] if level else parents
        matches = [directory / relative_path for directory in directories]
        matches = [path for path in matches if path in sources][:1]
        if not matches and not level and name not in INSTALLED_MODULES:
            # The program may extend sys.path.
            matches = [path for path in sources if path.match(str(relative_path))]
        if len(matches) == 1 and matches[0] != importer:
            yield matches[0]


def find_programs(sources):
    """Returns the sources that are programs."""
    imported = {path for importer in sources for path in find_imported_files(importer, sources)}
    return [
        path
        for path in sources
        if path.name.lower() == "main.py" or (path not in imported and path.name != "__init__.py")
    ]


def build_submission(all_sources):
    """Returns the result lines for all_sources, which are relative to the working directory."""
    sources = [path for path in all_sources if not is_test_file(path)] or all_sources
    if not all([check_syntax(path) for path in sources]):
        return [f"failed {len(sources)}"]
    programs = find_programs(sources)
    alternatives = [path for path in all_sources if path not in programs]
    if len(sources) == 1 and sources[0].stem in INSTALLED_MODULES:
        # An online judge renames the file too, so that queue.py does not shadow that module.
        programs = [path.rename(path.with_name("main.py")) for path in programs]
    return [f"program {path}" for path in programs] + [f"alternative {path}" for path in alternatives]


def main():
    build_directory = Path(sys.argv[1])
    names = (build_directory / "source-names").read_bytes().split(b"\n")[:-1]
    os.chdir(build_directory / "submission")
    lines = build_submission([normalize_extension(Path(os.fsdecode(name))) for name in names])
    lines.append(f"interpreter {sys.executable}")
    (build_directory / "results").write_bytes(b"".join(os.fsencode(f"{line}\n") for line in lines))


if __name__ == "__main__":
    main()
