/** Matches the names of the columns A, B and K in header fields and in free text. */
package pots.input.column;
