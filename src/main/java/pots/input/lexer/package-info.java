/** Splits text into tokens, and defines whitespace, delimiters and integer syntax. */
package pots.input.lexer;
