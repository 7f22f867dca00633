package pots.input.delimited;

import java.util.List;
import java.util.regex.Pattern;
import pots.input.lexer.Delimiter;
import pots.input.lexer.Whitespace;

/** Splits a line of a Markdown table. Outer pipes are optional, and a record is one line. */
public final class MarkdownSplitter {
  public static final String HTML_COMMENT_START = "<!--";
  public static final String HTML_COMMENT_END = "-->";

  private static final Pattern DELIMITER_ROW_FIELD = Pattern.compile(":?-+:?");

  private MarkdownSplitter() {}

  /**
   * Returns whether {@code line} is a delimiter row, such as {@code |---|--:|}, of at most {@code
   * columnCount} fields. A longer one shows that the header's leading pipe follows an empty name.
   */
  public static boolean isDelimiterRow(String line, int columnCount) {
    List<String> fields = splitHeader(line).fields();
    return fields.size() > 1
        && fields.size() <= columnCount
        && fields.stream().allMatch(DELIMITER_ROW_FIELD.asMatchPredicate());
  }

  /** Splits the header {@code line}, without the emphasis and code markers of its names. */
  public static DelimitedRecord splitHeader(String line) {
    String text = normalizePipes(line).replace("*", "").replace("`", "");
    return removeTrailingPipe(splitWithoutQuoting(text, CommentRule.NO_COMMENTS));
  }

  /**
   * Splits the row {@code line} of a table with {@code columnCount} columns. A trailing pipe is a
   * delimiter only if the row would otherwise be one field short.
   */
  public static DelimitedRecord splitRow(String line, int columnCount, CommentRule commentRule) {
    String text = removeTrailingHtmlComment(normalizePipes(line));
    DelimitedRecord record = splitWithoutQuoting(text, commentRule);
    if (removeTrailingPipe(record).getFieldCount() > columnCount) {
      // The surplus pipes may be inside a CSV-quoted field.
      DelimitedRecord quotedRecord = RecordSplitter.splitRecord(text, Delimiter.PIPE, commentRule);
      record = quotedRecord.hasOpenQuote() ? record : quotedRecord;
    }
    return record.getFieldCount() == columnCount ? record : removeTrailingPipe(record);
  }

  /** Removes the leading pipe, and replaces each escaped pipe with a broken bar, which is text. */
  private static String normalizePipes(String line) {
    String text = Whitespace.stripPadding(line).replace("\\|", "¦");
    return text.startsWith("|") ? text.substring(1) : text;
  }

  /** Removes an HTML comment that is all the text after the last pipe. */
  private static String removeTrailingHtmlComment(String text) {
    if (!text.endsWith(HTML_COMMENT_END)) {
      return text;
    }
    int tailIndex = text.lastIndexOf('|') + 1;
    boolean isComment =
        tailIndex > 0
            && Whitespace.stripPadding(text.substring(tailIndex)).startsWith(HTML_COMMENT_START);
    return isComment ? text.substring(0, tailIndex) : text;
  }

  private static DelimitedRecord splitWithoutQuoting(String text, CommentRule commentRule) {
    return RecordSplitter.splitRecord(text.replace('"', ' '), Delimiter.PIPE, commentRule);
  }

  private static DelimitedRecord removeTrailingPipe(DelimitedRecord record) {
    int lastIndex = record.getFieldCount() - 1;
    if (!record.fields().get(lastIndex).isEmpty()) {
      return record;
    }
    return new DelimitedRecord(
        record.fields().subList(0, lastIndex), Delimiter.PIPE, false, record.comment());
  }
}
