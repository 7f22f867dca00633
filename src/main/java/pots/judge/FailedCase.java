package pots.judge;

import pots.check.Verdict;
import pots.core.Puzzle;
import pots.process.ExecutionResult;

/**
 * A test case that a submission failed.
 *
 * @param caseNumber the one-based index of the case
 * @param puzzle the case
 * @param verdict the verdict for the case
 * @param result the result of the run
 */
public record FailedCase(long caseNumber, Puzzle puzzle, Verdict verdict, ExecutionResult result) {}
