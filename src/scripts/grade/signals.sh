# Stops the running command on a signal. A shell defers its traps while a foreground command runs,
# so long commands run in the background, where they ignore SIGINT and are stopped by SIGTERM.

# Runs $@ with an empty stdin, and returns its exit code.
run_interruptibly() {
  "$@" < /dev/null &
  wait $!
}

# Stops the command of run_interruptibly, waits for it, and exits with $1.
stop_child_and_exit() {
  trap '' HUP INT QUIT PIPE TERM
  child_pid=$!
  # Before the first background command, $! is empty, or 0 in zsh.
  [ "${child_pid:-0}" = 0 ] || kill -s TERM "$child_pid" 2> /dev/null
  wait
  exit "$1"
}

forward_signals() {
  trap 'stop_child_and_exit 129' HUP
  trap 'stop_child_and_exit 130' INT
  trap 'stop_child_and_exit 131' QUIT
  trap 'stop_child_and_exit 141' PIPE
  trap 'stop_child_and_exit 143' TERM
}
