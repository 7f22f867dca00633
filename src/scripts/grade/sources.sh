# Lists and copies the files of a submission. All lists have one relative path per line.

# Sets file_language to the language of the file $1, or to "" if it is not a source file.
detect_language() {
  case $1 in
    */.* | */module-info.java | */package-info.java) file_language= ;;
    *.c) file_language=C ;;
    *.C | *.[cC][cC] | *.[cC][pP][pP] | *.[cC][xX][xX] | *.[cC]++) file_language=C++ ;;
    *.[jJ][aA][vV][aA]) file_language=Java ;;
    *.[pP][yY]) file_language=Python ;;
    *) file_language= ;;
  esac
}

is_header_file() {
  case $1 in *.h | *.hh | *.hpp | *.hxx) ;; *) false ;; esac
}

# Runs find in $source_root with the expression $@. Skips hidden and generated directories, and
# Python's virtual environments.
find_in_submission() {
  (
    cd "$source_root" &&
      LC_ALL=C find -L . -type d \( -name '.?*' -o -name __MACOSX -o -name CMakeFiles \
        -o -exec test -f '{}/pyvenv.cfg' \; \) -prune -o "$@" -print
  )
}

# Sets source_root, language, and the lists directories, files, sources and other_files. Writes
# the sources and headers to $all_source_text.
collect_sources() {
  if [ -d "$submission" ]; then
    source_root=$submission
    files=$(find_in_submission -type f) || exit_not_judged "cannot list the directory; $see_errors"
    newline_names=$(find_in_submission -name "*$NEWLINE*")
    directories=$(find_in_submission -type d)
  else
    source_root=${submission%/*}
    files=./${submission##*/}
    newline_names=$(printf '%s\n' "$files" | sed 1d)
    directories=
  fi
  [ -z "$newline_names" ] || exit_not_judged 'a file name contains a line break'
  files=$(printf '%s\n' "$files" | LC_ALL=C sort)
  language=
  sources=
  other_files=
  for file in $files; do
    detect_language "$file"
    if [ -z "$file_language" ]; then
      other_files=$other_files$file$NEWLINE
      ! is_header_file "$file" || cat "$source_root/$file" >> "$all_source_text"
      continue
    fi
    [ "${language:=$file_language}" = "$file_language" ] ||
      exit_not_judged "several languages: $language and $file_language"
    [ -r "$source_root/$file" ] || exit_not_judged "cannot read ${file#./}"
    sources=$sources$file$NEWLINE
    cat "$source_root/$file" >> "$all_source_text"
  done
  [ -n "$sources" ] || exit_not_judged 'no C, C++, Java or Python source file'
}

# Copies the directories and the list of files $1 to $copy_root, where a program may modify them.
copy_files() {
  for directory in $directories; do
    mkdir -p "$copy_root/$directory"
  done
  for file in $1; do
    cat "$source_root/$file" > "$copy_root/$file" ||
      exit_not_judged "cannot copy ${file#./}; $see_errors"
  done
}

# Prints the end of each string literal or include path in the sources that ends in $1, in any case.
find_file_references() {
  LC_ALL=C grep -aoiF -e "$1\"" -e "$1'" "$all_source_text"
}

# Prints the data files: those that the sources name, other than headers.
list_data_files() {
  for file in $other_files; do
    ! is_header_file "$file" || continue
    [ -z "$(find_file_references "${file##*/}")" ] || printf '%s\n' "$file"
  done
}

# Exits if a failure may be caused by a path that is valid only on Windows or macOS.
reject_nonportable_path() {
  for file in $other_files; do
    base_name=${file##*/}
    case $base_name in *.*) ;; *) continue ;; esac
    if find_file_references "$base_name" | LC_ALL=C grep -qvF -e "$base_name" ||
      [ -n "$(find_file_references "\\$base_name")" ]; then
      exit_not_judged "the path to ${file#./} has a backslash or differs in letter case"
    fi
  done
}

# Prints the directories of the copy from that of the entry point $1 up to $copy_root.
list_parent_directories() {
  directory=$copy_root/$1
  while [ "$directory" != "$copy_root" ]; do
    directory=${directory%/*}
    printf '%s\n' "$directory"
  done
}

# A submission may have removed the write permission from a directory that it created.
delete_directory() {
  chmod -R u+rwx "$1" 2> /dev/null
  rm -rf "$1"
}
