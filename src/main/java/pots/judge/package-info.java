/** Runs a submission on test cases and computes its verdict. */
package pots.judge;
