/** Formats the failure report: output excerpts, hints and the exit status. */
package pots.report;
