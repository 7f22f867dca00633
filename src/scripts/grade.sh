#!/bin/sh
# Builds and judges each submission in a directory, and prints one "NAME: VERDICT" line for each.
# See "Grading" in docs/recipes.md. Submissions run with your privileges: this is not a sandbox.

USAGE='usage: sh grade.sh SUBMISSIONS_DIR REPORTS_DIR [JUDGE_OPTION...]'
NEWLINE='
'

exit_with_error() {
  printf 'grade.sh: %s\n' "$1" >&2
  exit 2
}

# Prints the verdict $1 and exits the subshell of the current submission.
exit_with_verdict() {
  printf '%s\n' "$1"
  exit 0
}

exit_not_judged() {
  exit_with_verdict "not judged: $1"
}

require_tools() {
  for tool; do
    command -v "$tool" > /dev/null || exit_not_judged "$tool is not installed"
  done
}

count_lines() {
  printf '%s' "$1" | grep -c ''
}

# Prints the language of the file $1, or nothing if it is not a source file.
detect_language() {
  case $1 in
    *.c) echo C ;;
    *.C | *.[cC][cC] | *.[cC][pP][pP] | *.[cC][xX][xX] | *.[cC]++) echo C++ ;;
    */module-info.java | */package-info.java) ;;
    *.[jJ][aA][vV][aA]) echo Java ;;
    *.[pP][yY]) echo Python ;;
  esac
}

# Runs find in $source_root with the expression $@, skipping hidden and generated entries.
find_in_submission() {
  (cd "$source_root" &&
    find -L . \( -name '.?*' -o -name __MACOSX -o -name CMakeFiles \) -prune -o "$@" -print)
}

# Sets source_root, language, sources (relative paths, one per line) and source_count.
collect_sources() {
  if [ -d "$submission" ]; then
    source_root=$submission
    files=$(find_in_submission -type f) || exit_not_judged "cannot list the directory; $see_errors"
    newline_names=$(find_in_submission -name "*$NEWLINE*")
    include_directories=$(find_in_submission -type d)
  else
    source_root=${submission%/*}
    files=./${submission##*/}
    newline_names=$(printf '%s\n' "$files" | sed 1d)
    include_directories=
  fi
  [ -z "$newline_names" ] || exit_not_judged 'a file name contains a line break'
  language=
  sources=
  for file in $files; do
    file_language=$(detect_language "$file")
    [ -n "$file_language" ] || continue
    [ "${language:=$file_language}" = "$file_language" ] ||
      exit_not_judged "several languages: $language and $file_language"
    [ -r "$source_root/$file" ] || exit_not_judged "cannot read ${file#./}"
    sources=$sources$file$NEWLINE
  done
  source_count=$(count_lines "$sources")
  [ "$source_count" -gt 0 ] || exit_not_judged 'no C, C++, Java or Python source file'
}

# Reports a failed build. $@ is a command that succeeds if the compiler itself works.
exit_build_failed() {
  "$@" >&2 || exit_not_judged "$1 does not work; $see_errors"
  [ "$source_count" = 1 ] ||
    exit_not_judged "$source_count source files do not build together; $see_errors"
  exit_with_verdict 'does not compile'
}

# Each build function builds in the working directory, and sets run_command: one argument per line.

# Builds with the compiler $1 and the language option $2.
build_native() {
  compiler=$1
  source_type=$2
  require_tools "$compiler"
  set --
  for directory in $include_directories; do
    set -- "$@" -idirafter "$source_root/$directory"
  done
  for file in $sources; do
    set -- "$@" "$source_root/${file#./}"
  done
  if ! "$compiler" -O2 -DONLINE_JUDGE -o program -x "$source_type" "$@" -lm >&2; then
    echo 'int main() { return 0; }' > probe
    exit_build_failed "$compiler" -o program -x "$source_type" probe
  fi
  run_command=./program
}

build_python() {
  require_tools python3
  set --
  for file in $sources; do
    # A single file is renamed, so that a name such as queue.py shadows no standard module.
    [ "$source_count" = 1 ] && copy=./main.py || copy=${file%.*}.py
    { mkdir -p "${copy%/*}" && cat "$source_root/$file" > "$copy"; } ||
      exit_not_judged "cannot copy ${file#./}; $see_errors"
    set -- "$@" "$copy"
  done
  entry_point=$(printf '%s\n' "$@" | grep -i '/main\.py$')
  [ "$(count_lines "$entry_point")" = 1 ] ||
    exit_not_judged "no clear entry point: $source_count Python files need exactly one main.py"
  python3 -m py_compile "$@" >&2 || exit_build_failed python3 -c ''
  export PYTHONPATH="$PWD${PYTHONPATH:+:$PYTHONPATH}"
  run_command=python3$NEWLINE$entry_point
}

# Copies each source to INDEX/Main.java, as UTF-8 without a byte order mark.
copy_java_sources() {
  index=0
  for file in $sources; do
    index=$((index + 1))
    {
      mkdir $index && {
        iconv -f UTF-8 -t UTF-8 "$source_root/$file" > decoded 2> /dev/null ||
          iconv -f ISO-8859-1 -t UTF-8 "$source_root/$file" > decoded
      } && LC_ALL=C sed "1s/^$(printf '\357\273\277')//" decoded > $index/Main.java
    } || exit_not_judged "cannot copy ${file#./}; $see_errors"
  done
}

compile_java() {
  find . -name '*.java' -exec javac -J-Duser.language=en -encoding UTF-8 -d classes {} +
}

# Prints the compiled classes whose javap output matches the pattern $1, one per line.
find_classes_with() {
  find classes -name '*.class' | while read -r class_file; do
    if javap "$class_file" | grep -q "$1"; then
      class_file=${class_file#classes/}
      printf '%s\n' "${class_file%.class}"
    fi
  done
}

build_java() {
  require_tools javac javap java iconv
  copy_java_sources
  mkdir classes
  default_class=Main
  # javac's error message gives the file name that each public class requires.
  for required_path in $(compile_java 2>&1 |
    sed -n 's|^\./\([0-9]*\)/Main\.java:.* in a file named \(.*\.java\).*|\1/\2|p'); do
    current_path=${required_path%/*}/Main.java
    [ -f "$current_path" ] || continue
    mv "$current_path" "$required_path"
    [ "$source_count" != 1 ] || default_class=$(basename "$required_path" .java)
  done
  compile_java >&2 || exit_build_failed javac -version
  main_classes=$(find_classes_with 'static.* void main(java.lang.String')
  [ -n "$main_classes" ] || main_classes=$(find_classes_with 'void main(')
  [ -n "$main_classes" ] || exit_not_judged 'no clear entry point: no class has a main method'
  entry_point=$main_classes
  [ "$(count_lines "$main_classes")" = 1 ] ||
    entry_point=$(printf '%s\n' "$main_classes" | grep -E "(^|/)$default_class\$")
  [ "$(count_lines "$entry_point")" = 1 ] ||
    exit_not_judged 'no clear entry point: several classes have a main method'
  run_command=$(printf '%s\n' java -XX:-UsePerfData -cp classes "$entry_point")
}

# Returns whether the report shows a launch error that the choice of entry point may have caused.
has_launch_error() {
  case $language in
    Java) grep -Eq '^  (Error: (Main method|Could not find or load)|.*UnsupportedClassV)' "$report" ;;
    Python) [ "$source_count" != 1 ] && grep -Eq '^  (Import|ModuleNotFound)Error' "$report" ;;
    *) false ;;
  esac
}

# Prints the verdict for $submission. $@ are the options for pots judge. Runs in a subshell.
grade_submission() {
  # From here on, an unquoted variable expands to one argument per line, without globbing.
  IFS=$NEWLINE
  set -f
  collect_sources
  require_tools pots
  case $language in
    C) build_native gcc c ;;
    C++) build_native g++ c++ ;;
    Java) build_java ;;
    Python) build_python ;;
  esac
  # shellcheck disable=SC2086 # run_command has one argument per line.
  pots judge "$@" -- $run_command > "$report"
  case $?:$(head -n 1 "$report") in
    0:accepted:*) ;;
    1:*' on case '*)
      ! has_launch_error || exit_not_judged "cannot start $entry_point; see $report_label/report.txt"
      ;;
    *) exit_not_judged "pots judge gave no verdict; $see_errors" ;;
  esac
  head -n 1 "$report"
}

# Prints the absolute path of $1.
resolve_path() {
  case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
  esac
}

[ $# -ge 2 ] || exit_with_error "$USAGE"
unset CDPATH
[ -d "$1" ] || exit_with_error "SUBMISSIONS_DIR must be a directory, got \"$1\""
[ -r "$1" ] || exit_with_error "cannot read SUBMISSIONS_DIR \"$1\""
submissions_directory=$(cd -- "$1" && pwd -P) || exit 2
mkdir -p -- "$2" || exit 2
reports_directory=$(cd -- "$2" && pwd -P) || exit 2
reports_label=${2%/}
shift 2
case $reports_directory/ in
  "$submissions_directory"/*) exit_with_error 'REPORTS_DIR must not be inside SUBMISSIONS_DIR' ;;
esac
case $submissions_directory/ in
  "$reports_directory"/*) exit_with_error 'SUBMISSIONS_DIR must not be inside REPORTS_DIR' ;;
esac

# Each submission runs in its own working directory, so the path after -i must be absolute.
previous_option=
for option; do
  shift
  case $previous_option:$option in
    -i:* | --input:*) set -- "$@" "$(resolve_path "$option")" ;;
    *:-i=* | *:--input=*) set -- "$@" -i "$(resolve_path "${option#*=}")" ;;
    *:-i?*) set -- "$@" -i "$(resolve_path "${option#-i}")" ;;
    *) set -- "$@" "$option" ;;
  esac
  previous_option=$option
done

trap 'exit 130' INT
for submission in "$submissions_directory"/*; do
  [ -e "$submission" ] || [ -L "$submission" ] || continue
  name=${submission##*/}
  case $name in __MACOSX | CMakeFiles) continue ;; esac
  report_directory=$reports_directory/$name
  report_label=$reports_label/$name
  report=$report_directory/report.txt
  see_errors="see $report_label/errors.txt"
  verdict=$(
    rm -rf "$report_directory/pots-build" && mkdir -p "$report_directory/pots-build" &&
      cd "$report_directory/pots-build" && : > "$report" &&
      grade_submission "$@" < /dev/null 2> "$report_directory/errors.txt"
  ) || verdict="not judged: cannot write to $report_label"
  printf '%s: %s' "$name" "$verdict" | LC_ALL=C tr '\001-\037' '[?*]'
  echo
done
