/** Executes a command within time, memory and output limits. It knows no puzzle and no checker. */
package pots.process;
