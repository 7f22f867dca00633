package pots.input.header;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pots.input.column.ColumnNameJoiner;
import pots.input.column.ColumnNameMatches;
import pots.input.column.ColumnRole;
import pots.input.column.ColumnRoleResolver;
import pots.input.delimited.DelimitedRecord;
import pots.input.delimited.DelimiterDetector;
import pots.input.delimited.MarkdownSplitter;
import pots.input.lexer.Delimiter;
import pots.input.lexer.SourceLine;

/** Parses a line as a header, independently of the surrounding lines. */
public final class HeaderParser {
  /** Matches any Unicode space separator, such as the no-break space. */
  private static final Pattern UNICODE_SPACE = Pattern.compile("\\p{Zs}");

  private HeaderParser() {}

  /** Returns the header if the fields name A, B and K once each, as in {@code id,K,A,B}. */
  public static Optional<Header> parseNamedHeader(SourceLine line) {
    return parseNamedHeader(new ColumnNameMatches(line.text()), line);
  }

  /** Parses the text of {@code matches}, which is {@code line} or a part of it. */
  static Optional<Header> parseNamedHeader(ColumnNameMatches matches, SourceLine line) {
    if (!matches.containsAllRoles()) {
      return Optional.empty();
    }
    String text = matches.getText();
    String withoutComment = CommentSyntax.removeTrailingComment(text);
    Optional<Header> header = parseNamedText(withoutComment, line);
    if (header.isPresent() || withoutComment.equals(text)) {
      return header;
    }
    return parseNamedText(text, line); // The # may be field text: K,A,Case # in book,B.
  }

  private static Optional<Header> parseNamedText(String text, SourceLine line) {
    DelimitedRecord record = DelimiterDetector.splitLine(normalizeSpaces(text));
    return parseNamedRecord(record, line)
        .filter(header -> !NumericTokenPatterns.hasThreeAdjacentNumbers(text));
  }

  static String normalizeSpaces(String text) {
    return UNICODE_SPACE.matcher(text).replaceAll(" ");
  }

  private static Optional<Header> parseNamedRecord(DelimitedRecord record, SourceLine line) {
    List<String> fields = ColumnNameJoiner.joinNames(record);
    List<ColumnRole> columns = ColumnRoleResolver.resolveRoles(fields);
    if (!ColumnRole.occursOnceEach(columns) || record.hasOpenQuote()) {
      return Optional.empty();
    }
    return Optional.of(createHeader(columns, fields, record, line));
  }

  /**
   * Returns a header in the default order if {@code line} has three text fields and the target is
   * last, as in {@code x,y,goal}, or A and B are first, as in {@code Krug A;Krug B;Ziel}.
   */
  static Optional<Header> parseImpliedHeader(SourceLine line) {
    return parseImpliedRecord(
        DelimiterDetector.splitLine(CommentSyntax.removeTrailingComment(line.text())), line);
  }

  private static Optional<Header> parseImpliedRecord(DelimitedRecord record, SourceLine line) {
    List<String> fields = record.getSignificantFields();
    if (record.delimiter() == Delimiter.SPACE || fields.size() != 3) {
      return Optional.empty();
    }
    if (!fields.stream().allMatch(NumericTokenPatterns::isTextField)
        || hasNameAtWrongIndex(fields)) {
      return Optional.empty();
    }
    ColumnNameMatches matches = new ColumnNameMatches(line.text());
    boolean arePotsFirst = matches.containsRole(ColumnRole.A) && matches.containsRole(ColumnRole.B);
    boolean isTargetLast = ColumnRole.of(fields.get(2)) == ColumnRole.K;
    if (arePotsFirst || isTargetLast) {
      return Optional.of(createHeader(ColumnRole.DEFAULT_ORDER, fields, record, line));
    }
    return Optional.empty();
  }

  /**
   * Returns the header that {@code line} defines if a Markdown delimiter row follows it.
   *
   * @param allowsImplied whether to accept a header as {@link #parseImpliedHeader} does
   */
  public static Optional<Header> parseMarkdownHeader(SourceLine line, boolean allowsImplied) {
    if (!line.text().contains("|")
        || line.exceedsHeaderLimit()
        || NumericTokenPatterns.hasThreeAdjacentNumbers(line.text())) {
      return Optional.empty();
    }
    DelimitedRecord record = MarkdownSplitter.splitHeader(normalizeSpaces(line.text()));
    return parseNamedRecord(record, line)
        .or(() -> allowsImplied ? parseImpliedRecord(record, line) : Optional.empty())
        .map(Header::withMarkdownSyntax);
  }

  private static Header createHeader(
      List<ColumnRole> columns, List<String> names, DelimitedRecord record, SourceLine line) {
    boolean hasOuterPipes =
        record.delimiter().toAscii() == Delimiter.PIPE
            && columns.size() == record.getFieldCount()
            && record.fields().get(0).isEmpty()
            && record.fields().get(columns.size() - 1).isEmpty();
    return new Header(
        columns,
        names,
        record.delimiter(),
        line,
        hasOuterPipes ? TableStyle.OUTER_PIPES : TableStyle.PLAIN);
  }

  /** Returns whether one of three {@code fields} matches a name at a non-default index. */
  static boolean hasNameAtWrongIndex(List<String> fields) {
    for (int i = 0; i < 3; i++) {
      if (new ColumnNameMatches(fields.get(i))
          .containsRoleOtherThan(ColumnRole.DEFAULT_ORDER.get(i))) {
        return true;
      }
    }
    return false;
  }
}
