#!/bin/sh
# Builds and judges each submission in a directory, and prints one "NAME: VERDICT" line for each.
# See docs/grading.md. Submissions run with your privileges: this is not a sandbox.
# shellcheck source-path=SCRIPTDIR/grade

USAGE='usage: sh grade.sh SUBMISSIONS_DIR REPORTS_DIR [JUDGE_OPTION...]'
NEWLINE='
'

# The locale of every tool and submission, so that no verdict depends on the caller's.
GRADING_LOCALE=C.UTF-8

# Prints $1 as one line, with "?" for each control character.
print_line() {
  printf '%s' "$1" | LC_ALL=C tr '\001-\037' '[?*]'
  echo
}

exit_with_error() {
  print_line "grade.sh: $1" >&2
  exit 2
}

unset CDPATH
script_path=$0
[ ! -L "$script_path" ] || script_path=$(readlink -f -- "$script_path")
library_directory=$(cd -- "$(dirname -- "$script_path")/grade" 2> /dev/null && pwd -P) ||
  exit_with_error 'cannot find the directory "grade" beside this script; copy all of src/scripts'
. "$library_directory/arguments.sh"
. "$library_directory/signals.sh"
. "$library_directory/submission.sh"
. "$library_directory/sources.sh"
. "$library_directory/native.sh"
. "$library_directory/java.sh"
. "$library_directory/python.sh"
. "$library_directory/judge.sh"

[ $# -ge 2 ] || exit_with_error "$USAGE"
parse_directories "$1" "$2"
shift 2

# Each submission runs in its own working directory, so the path after -i must be absolute.
previous_option=
for option; do
  shift
  case $previous_option:$option in
    -i:* | --input:*) resolve_input_file "$option" && set -- "$@" "$input_file" ;;
    *:-i=* | *:--input=*) resolve_input_file "${option#*=}" && set -- "$@" -i "$input_file" ;;
    *:-i?*) resolve_input_file "${option#-i}" && set -- "$@" -i "$input_file" ;;
    *) set -- "$@" "$option" ;;
  esac
  previous_option=$option
done
forward_signals
validate_judge_options "$@"

# Builds are outside REPORTS_DIR, whose path the JVM may be unable to decode.
temp_parent=$(get_absolute_path "${TMPDIR:-/tmp}")
temp_directory=$(mktemp -d "$temp_parent/grade.XXXXXX" 2> /dev/null) ||
  exit_with_error "cannot create a directory in \"$temp_parent\"; set TMPDIR"
trap 'delete_directory "$temp_directory"' EXIT
create_reports_directory

submission_index=0
for submission in "$submissions_directory"/*; do
  [ -e "$submission" ] || [ -L "$submission" ] || continue
  name=${submission##*/}
  case $name in __MACOSX | CMakeFiles) continue ;; esac
  submission_index=$((submission_index + 1))
  build_directory=$temp_directory/$submission_index
  report_directory=$reports_directory/$name
  report_label=$reports_label/$name
  if run_interruptibly grade_submission "$@" > "$temp_directory/verdict"; then
    print_line "$name: $(cat "$temp_directory/verdict")"
  else
    print_line "$name: not judged: cannot write to $report_label or $temp_parent"
  fi
  delete_directory "$build_directory"
done
