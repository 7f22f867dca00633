# Validates the arguments of grade.sh. Nothing is written until all of them are valid.

get_absolute_path() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
  esac
}

# Prints the path $1 without symbolic links, "." or "..", and with a final "/". It need not exist.
get_canonical_path() {
  remaining_path=$(get_absolute_path "$1")/
  canonical_path=
  while [ -n "$remaining_path" ]; do
    component=${remaining_path%%/*}
    remaining_path=${remaining_path#*/}
    case $component in
      '' | .) ;;
      ..) canonical_path=${canonical_path%/*} ;;
      *) canonical_path=$canonical_path/$component ;;
    esac
    if physical_path=$(cd "$canonical_path/" 2> /dev/null && pwd -P); then
      canonical_path=${physical_path%/}
    fi
  done
  printf '%s/\n' "$canonical_path"
}

# Sets submissions_directory from $1, and reports_directory and reports_label from $2.
parse_directories() {
  [ -d "$1" ] || exit_with_error "SUBMISSIONS_DIR must be a directory, got \"$1\""
  { [ -r "$1" ] && [ -x "$1" ]; } || exit_with_error "cannot read SUBMISSIONS_DIR \"$1\""
  case $2 in
    '' | -*) exit_with_error "expected REPORTS_DIR, got \"$2\"; $USAGE" ;;
  esac
  submissions_directory=$(get_canonical_path "$1")
  reports_directory=$(get_canonical_path "$2")
  case $reports_directory in
    "$submissions_directory"*) exit_with_error 'REPORTS_DIR must not be inside SUBMISSIONS_DIR' ;;
  esac
  case $submissions_directory in
    "$reports_directory"*) exit_with_error 'SUBMISSIONS_DIR must not be inside REPORTS_DIR' ;;
  esac
  submissions_directory=${submissions_directory%/}
  reports_directory=${reports_directory%/}
  reports_label=${2%/}
}

# Sets input_file to the absolute path of $1. Of a pipe, each submission would read other cases.
resolve_input_file() {
  if [ "$1" = - ] || { [ -e "$1" ] && [ ! -f "$1" ]; }; then
    exit_with_error "-i must name a regular file, because each submission reads it, got \"$1\""
  fi
  input_file=$(get_absolute_path "$1")
}

# Exits unless pots judge accepts the options $@. It validates them before it starts COMMAND, so
# they are valid if its only error is that COMMAND does not exist.
validate_judge_options() {
  command -v pots > /dev/null || exit_with_error 'pots is not installed'
  missing_command=/nonexistent/submission
  judge_output=$(LC_ALL=$GRADING_LOCALE pots judge "$@" -- $missing_command 2>&1 < /dev/null)
  judge_status=$?
  # The JVM may print notices before the message.
  judge_message=${judge_output##*"$NEWLINE"}
  case $judge_status:$judge_output in
    2:*"cannot start \"$missing_command\""*) ;;
    [23]:*) exit_with_error "${judge_message#pots: }" ;;
    0:* | 1:*' on case '*) exit_with_error "expected options for judging, got \"$*\"; $USAGE" ;;
    *) exit_with_error "pots judge does not work: $judge_message" ;;
  esac
}

create_reports_directory() {
  { mkdir -p "$reports_directory" 2> /dev/null && [ -w "$reports_directory" ]; } ||
    exit_with_error "REPORTS_DIR must be a writable directory, got \"$reports_label\""
}
