/** Parses and checks answers, and defines the built-in test suite. */
package pots.check;
