/** Detects and validates headers, title lines and comments. */
package pots.input.header;
