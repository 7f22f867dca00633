/** The puzzle, its moves, the search and the step count, with no I/O. */
package pots.core;
