# Builds a C or C++ submission.

build_c() {
  printf '#include <stdio.h>\nint main(void) { return puts("") < 0; }\n' > "$build_directory/probe"
  build_native c gnu17 "${CC:-gcc}" "${CFLAGS-}"
}

build_cpp() {
  printf '#include <iostream>\nint main() { std::cout << 1; }\n' > "$build_directory/probe"
  build_native c++ gnu++17 "${CXX:-g++}" "${CXXFLAGS-}"
}

# Prints each whitespace-delimited word of $1 on its own line.
split_words() {
  printf '%s\n' "$1" | tr -s ' \t' '[\n*]'
}

# Compiles the files $@. The user's flags come last, so that they override the defaults.
compile_native() {
  # shellcheck disable=SC2086 # Each variable has one argument per line.
  run_interruptibly $compiler -O2 -DONLINE_JUDGE $standard_flag -o "$build_directory/program" \
    -x "$source_type" "$@" $user_flags -lm >&2
}

# Builds the language $1 with the default standard $2, the compiler command $3 and the flags $4.
build_native() {
  source_type=$1
  case $3 in
    *-std=*) standard_flag= ;;
    *) standard_flag=-std=$2 ;;
  esac
  compiler_label=$3
  compiler=$(split_words "$3")
  user_flags=$(split_words "$4")
  # shellcheck disable=SC2086 # The first line is the executable.
  set -- $compiler
  require_tools "${1-}"
  set --
  for directory in $directories; do
    set -- "$@" -idirafter "$source_root/$directory"
  done
  for file in $sources; do
    set -- "$@" "$source_root/${file#./}"
  done
  if ! compile_native "$@"; then
    validate_compiler
    reject_nonportable_path
    exit_build_failed "$(count_lines "$sources")"
  fi
  program=${sources%%"$NEWLINE"*}
  program=${program#./}
  alternatives=
}

# Exits if the compiler, its flags or its library caused the failed build.
validate_compiler() {
  compile_native "$build_directory/probe" ||
    exit_not_judged "$compiler_label does not work; $see_errors"
  if [ "$language" = C++ ] && LC_ALL=C grep -q 'bits/stdc++\.h' "$report_directory/errors.txt"; then
    echo '#include <bits/stdc++.h>' >> "$build_directory/probe"
    compile_native "$build_directory/probe" ||
      exit_not_judged "$compiler_label has no bits/stdc++.h, which is part of GCC's library"
  fi
}

prepare_native_run() {
  run_command=$build_directory/program
}
