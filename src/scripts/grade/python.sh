# Builds a Python submission with build_python.py.

build_python() {
  require_tools python3
  printf '%s' "$sources" > "$build_directory/source-names"
  run_interruptibly python3 -I "$library_directory/build_python.py" "$build_directory" >&2 ||
    exit_not_judged "python3 does not work; $see_errors"
  select_program 'each Python file is imported by another, or is __init__.py'
  # If python3 is a shim, as from pyenv, it would obey the submission's .python-version.
  PYTHON_EXECUTABLE=$(read_build_results interpreter)
  export PYTHON_EXECUTABLE
  inherited_python_path=${PYTHONPATH:+:$PYTHONPATH}
}

# The entry point $1 is a path. It is in the environment, because the JVM cannot decode every name.
prepare_python_run() {
  PYTHONPATH=$(list_parent_directories "$1" | tr '\n' :)
  export PYTHONPATH="${PYTHONPATH%:}$inherited_python_path" PROGRAM_PATH="$copy_root/$1"
  # shellcheck disable=SC2016 # The child shell expands the variables.
  run_command=$(printf '%s\n' sh -c 'exec "$PYTHON_EXECUTABLE" "$PROGRAM_PATH"')
}

# Returns whether the report shows an import that may succeed in the student's environment.
has_python_launch_error() {
  LC_ALL=C grep -q '^  ModuleNotFoundError' "$report" ||
    { [ -n "$alternatives" ] && LC_ALL=C grep -q '^  ImportError' "$report"; }
}
