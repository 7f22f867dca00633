/** Splits a delimited record into fields. */
package pots.input.delimited;
