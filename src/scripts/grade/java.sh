# Builds a Java submission with the classes in java/pots/grade.

# Compiles the builder, once for all submissions.
compile_java_builder() {
  [ ! -f "$temp_directory/builder-compiled" ] || return 0
  cd "$library_directory/java" &&
    run_interruptibly javac -encoding UTF-8 -cp . -d "$temp_directory/builder" \
      pots/grade/JavaBuilder.java >&2 && : > "$temp_directory/builder-compiled"
}

build_java() {
  require_tools javac java
  compile_java_builder || exit_not_judged "javac does not work; $see_errors"
  cd "$build_directory" || exit
  # The JVM cannot open every file name, so it reads each source through a numbered link.
  source_index=0
  for file in $sources; do
    ln -s "$copy_root/$file" source-$source_index
    printf '%s\n' "${file#./}"
    source_index=$((source_index + 1))
  done > source-names
  run_interruptibly java -XX:-UsePerfData -XX:TieredStopAtLevel=1 -cp "$temp_directory/builder" \
    pots.grade.JavaBuilder "$build_directory" >&2 ||
    exit_not_judged "javac does not work; $see_errors"
  missing_import=$(read_build_results missing-import | sed 1q)
  if [ -n "$missing_import" ] && has_java_dependencies; then
    exit_not_judged "imports $missing_import, but libraries are not built; $see_errors"
  fi
  select_program 'no class has a main method, or another file references each one'
}

has_java_dependencies() {
  printf '%s\n' "$other_files" | LC_ALL=C grep -Eq '(\.jar|/pom\.xml|\.gradle|\.gradle\.kts)$'
}

# The entry point $1 is "PATH (CLASS)". Resources are found beside it, above it or in "resources".
prepare_java_run() {
  CLASSPATH=$build_directory/classes:$(list_parent_directories "$1" | tr '\n' :)
  CLASSPATH=${CLASSPATH%:}
  for directory in $directories; do
    case $directory in */resources) CLASSPATH=$CLASSPATH:$copy_root/$directory ;; esac
  done
  export CLASSPATH
  main_class=${1##*\(}
  main_class=${main_class%\)}
  run_command=$(printf '%s\n' java -XX:-UsePerfData "$main_class")
}

# Returns whether this JVM rejects the main class. A dry run executes none of its code.
has_java_launch_error() {
  ! run_interruptibly java -XX:-UsePerfData --dry-run "$main_class" >&2
}
