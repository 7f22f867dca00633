/** The entry point, one class per command, the exit codes and the error handler. */
package pots.cli;
