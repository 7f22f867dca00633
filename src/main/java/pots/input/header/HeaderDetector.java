package pots.input.header;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/**
 * Selects the header among the lines above the first row. The last line that names the columns is
 * the header. A comment or an implied header is selected only if no header precedes it.
 *
 * <p>The number of comments is unbounded, so they are not stored. Only the first conflict with the
 * active header and the first conflict with the candidate are retained.
 */
public final class HeaderDetector {
  private final List<Header> headers = new ArrayList<>();
  private Optional<ParseError> activeConflict = Optional.empty();
  private Optional<HeaderCandidate> candidate = Optional.empty();
  private Optional<ParseError> candidateConflict = Optional.empty();

  /** Returns the last header selected, or {@link Header#DEFAULT} if there is none. */
  public Header getActiveHeader() {
    return headers.isEmpty() ? Header.DEFAULT : headers.get(headers.size() - 1);
  }

  /** Returns the first selected header at or below {@code line}. */
  public Optional<Header> findHeaderFrom(SourceLine line) {
    return headers.stream().filter(header -> header.getLineNumber() >= line.number()).findFirst();
  }

  /** Returns whether a selected header precedes {@code line}. */
  public boolean hasHeaderAbove(SourceLine line) {
    return headers.stream().anyMatch(header -> header.getLineNumber() < line.number());
  }

  /** Selects {@code line} if it is a header, or makes it the candidate if it may be free text. */
  public void addTextLine(SourceLine line) {
    Optional<Header> header = HeaderParser.parseNamedHeader(line);
    if (header.isEmpty()) {
      if (headers.isEmpty()) {
        HeaderParser.parseImpliedHeader(line).ifPresent(this::selectHeader);
      }
    } else if (header.get().hasIgnoredColumns() && header.get().delimiter().isWhitespace()) {
      setCandidate(header.get());
    } else {
      selectHeader(header.get());
    }
  }

  /** Selects {@code comment} if it is the first header. Ignored columns make it the candidate. */
  public void addComment(Comment comment) {
    recordConflicts(comment);
    if (comment.getHeader().isEmpty() || !headers.isEmpty()) {
      return;
    }
    Header header = comment.getHeader().get();
    if (!header.hasIgnoredColumns()) {
      selectHeader(header);
    } else if (!hasCandidateColumns(header)) {
      setCandidate(header);
    }
  }

  /**
   * Selects {@code header}, which a Markdown delimiter row confirms, and discards the candidate.
   */
  public void addMarkdownHeader(Header header) {
    candidate = Optional.empty();
    selectHeader(header);
  }

  /** Records the conflicts of {@code comment} with the active header and the candidate. */
  public void recordConflicts(Comment comment) {
    if (activeConflict.isEmpty()) {
      activeConflict =
          headers.isEmpty()
              ? comment.findDefaultOrderConflict()
              : comment.findOrderConflict(getActiveHeader());
    }
    if (candidate.isPresent() && candidateConflict.isEmpty()) {
      candidateConflict = comment.findOrderConflict(candidate.get().header());
    }
  }

  /** Returns whether the selection depends on the next row. */
  public boolean hasCandidate() {
    return candidate.isPresent();
  }

  /** Returns whether the next line must be passed to {@link #inspectNextLine}. */
  public boolean needsNextLine() {
    return hasCandidate() || IndexColumnDetector.mayHaveIndexColumn(getActiveHeader());
  }

  /** Resolves the candidate and the index column, if {@code nextLine} is the first row. */
  public void inspectNextLine(SourceLine nextLine) throws BadInputException {
    if (hasCandidate()) {
      resolveCandidate(nextLine);
    }
    if (!headers.isEmpty()) {
      headers.set(
          headers.size() - 1, IndexColumnDetector.resolveIndexColumn(getActiveHeader(), nextLine));
    }
  }

  private void resolveCandidate(SourceLine nextLine) throws BadInputException {
    HeaderCandidate pending = candidate.orElseThrow();
    if (!pending.isResolvedBy(nextLine)) {
      return;
    }
    candidate = Optional.empty();
    Header header = IndexColumnDetector.resolveIndexColumn(pending.header(), nextLine);
    if (new HeaderCandidate(header).isConfirmedBy(nextLine)) {
      selectCandidateHeader(header);
    } else if (headers.isEmpty()) {
      pending.findLeadingHeader().ifPresent(this::selectCandidateHeader);
    }
  }

  /** Throws for the first comment that conflicts with the active header, once that is final. */
  public void validateComments() throws BadInputException {
    if (activeConflict.isPresent()) {
      throw activeConflict.get().toException();
    }
  }

  /**
   * Returns true for {@code # A B K id} below {@code id A B K}: a conflict, not a new candidate.
   */
  private boolean hasCandidateColumns(Header header) {
    if (candidate.isEmpty()) {
      return false;
    }
    Header candidateHeader = candidate.get().header();
    return candidateHeader.getColumnCount() == header.getColumnCount()
        && candidateHeader.getIgnoredNames().equals(header.getIgnoredNames());
  }

  private void setCandidate(Header header) {
    candidate = Optional.of(new HeaderCandidate(header));
    candidateConflict = Optional.empty();
  }

  /** Selects {@code header}, which overrides every comment above it. */
  private void selectHeader(Header header) {
    headers.add(header);
    activeConflict = Optional.empty();
  }

  private void selectCandidateHeader(Header header) {
    headers.add(header);
    activeConflict = candidateConflict;
  }
}
