# Grades one submission, in a subshell that prints the verdict and exits.
#
# Each language has a function that builds the submission and sets these variables:
#   program        the entry point, which starts with the relative path of its source file
#   alternatives   the other possible entry points, one per line
# Its second function takes an entry point and sets run_command, with one argument per line.

exit_with_verdict() {
  printf '%s\n' "$1"
  exit 0
}

exit_not_judged() {
  exit_with_verdict "not judged: $1"
}

# Reports a compile error in a build of $1 source files. Several may be independent programs.
exit_build_failed() {
  [ "$1" = 1 ] || exit_not_judged "$1 source files do not build together; $see_errors"
  exit_with_verdict 'does not compile'
}

require_tools() {
  for tool; do
    command -v "$tool" > /dev/null || exit_not_judged "$tool is not installed"
  done
}

count_lines() {
  printf '%s' "$1" | LC_ALL=C grep -c ''
}

# Prints the values of the "$1 VALUE" lines that the Java or Python builder wrote.
read_build_results() {
  LC_ALL=C sed -n "s/^$1 //p" "$build_results"
}

# Sets program and alternatives from the build results, or exits unless there is one program.
select_program() {
  failed_source_count=$(read_build_results failed)
  [ -z "$failed_source_count" ] || exit_build_failed "$failed_source_count"
  alternatives=$(read_build_results alternative)
  program=$(read_build_results program)
  program_count=$(count_lines "$program")
  [ "$program_count" != 0 ] || exit_not_judged "no clear entry point: $1"
  if [ "$program_count" != 1 ]; then
    program_names=$(printf '%s\n' "$program" | LC_ALL=C sed '$!s/$/, /; 6s/.*/.../; 6q' | tr -d '\n')
    exit_not_judged "no clear entry point: $program_count programs: $program_names"
  fi
}

# Prints the verdict for $submission, or fails if it cannot write. $@ are the options for pots judge.
grade_submission() {
  forward_signals
  report=$report_directory/report.txt
  see_errors="see $report_label/errors.txt"
  copy_root=$build_directory/submission
  build_results=$build_directory/results
  all_source_text=$build_directory/all-sources
  mkdir -p "$report_directory" "$copy_root" || exit
  : > "$report"
  exec 2> "$report_directory/errors.txt"
  export LC_ALL=$GRADING_LOCALE
  # From here on, an unquoted variable expands to one argument per line, without globbing.
  IFS=$NEWLINE
  set -f
  collect_sources
  copy_files "$files"
  case $language in
    C) build_c ;;
    C++) build_cpp ;;
    Java) build_java ;;
    Python) build_python ;;
  esac
  judge_submission "$@"
}
