/** Prints answers, step counts and level tables. */
package pots.output;
