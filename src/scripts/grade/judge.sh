# Runs pots judge on a built submission. In each function, $@ are the options for pots judge.

prepare_run() {
  case $language in
    Java) prepare_java_run "$entry_point" ;;
    Python) prepare_python_run "$entry_point" ;;
    *) prepare_native_run ;;
  esac
}

has_launch_error() {
  case $language in
    Java) has_java_launch_error ;;
    Python) has_python_launch_error ;;
    *) false ;;
  esac
}

# Judges $run_command in $working_directory, and retains the report if it passes more cases than the
# previous attempts. Sets failed_case to the number of its failed case, or to "none".
judge_attempt() {
  [ "$failed_case" != none ] || return 0
  # The Java builder replaces the invalid UTF-8 in a path, so the directory may not exist.
  cd "$working_directory" 2> /dev/null || cd "$copy_root" || exit
  attempt_report=$build_directory/attempt.txt
  # shellcheck disable=SC2086 # run_command has one argument per line.
  run_interruptibly pots judge "$@" -- $run_command > "$attempt_report"
  attempt_result=$?:$(head -n 1 "$attempt_report")
  case $attempt_result in
    0:accepted:*) failed_case=none ;;
    1:*' on case '*)
      printf '%s\n' "$entry_point in .${PWD#"$copy_root"}: ${attempt_result#1:}" >&2
      case_number=${attempt_result##* on case }
      [ "${case_number%% *}" -gt "$failed_case" ] || return 0
      failed_case=${case_number%% *}
      ;;
    *) exit_not_judged "pots judge gave no verdict; $see_errors" ;;
  esac
  cat "$attempt_report" > "$retained_report" || exit
}

# Judges $entry_point in its own directory, and writes $retained_report. A program that names a data
# file may expect a parent directory, as in an IDE, or no such file, as on an online judge.
judge_entry_point() {
  prepare_run
  failed_case=0
  for working_directory in $(list_parent_directories "$entry_point"); do
    judge_attempt "$@"
    [ -n "$data_files" ] || return 0
  done
  for file in $data_files; do
    rm -f "$copy_root/$file"
  done
  judge_attempt "$@"
  copy_files "$data_files"
}

# Exits if one of $alternatives passes the first case, as when $program is a demo that calls it.
reject_working_alternative() {
  retained_report=/dev/null
  for entry_point in $alternatives; do
    judge_entry_point "$@"
    [ "$failed_case" = 1 ] ||
      exit_not_judged "no clear entry point: $program fails case 1, but $entry_point passes it"
  done
}

# Prints the verdict for $program.
judge_submission() {
  data_files=$(list_data_files)
  entry_point=$program
  retained_report=$report
  judge_entry_point "$@"
  if [ "$failed_case" != none ]; then
    ! has_launch_error || exit_not_judged "cannot start $program; see $report_label/report.txt"
    reject_nonportable_path
  fi
  [ "$failed_case" != 1 ] || reject_working_alternative "$@"
  head -n 1 "$report"
}
