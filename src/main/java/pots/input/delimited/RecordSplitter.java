package pots.input.delimited;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pots.input.lexer.Delimiter;
import pots.input.lexer.Tokenizer;
import pots.input.lexer.Whitespace;

/**
 * Splits one record into fields in a single pass, with CSV quoting.
 *
 * <p>A plain field ends at the next delimiter. A field that starts with a quote may contain
 * delimiters and line breaks: {@code 3,5,4,"one, two"} has four fields. Quotes and padding are
 * removed from each field.
 */
public final class RecordSplitter {
  private final Delimiter delimiter;
  private final CommentRule commentRule;
  private final List<String> fields = new ArrayList<>();
  private final StringBuilder quotedField = new StringBuilder();
  private QuoteState quoteState = QuoteState.CLOSED;
  private String text = "";
  private int position;

  /** Creates a splitter for a record that arrives one line at a time. */
  public RecordSplitter(Delimiter delimiter, CommentRule commentRule) {
    this.delimiter = delimiter;
    this.commentRule = commentRule;
  }

  /** Splits {@code text} at {@code delimiter}, treating {@code #} as field text. */
  public static DelimitedRecord splitRecord(String text, Delimiter delimiter) {
    return splitRecord(text, delimiter, CommentRule.NO_COMMENTS);
  }

  /** Splits {@code text} at {@code delimiter}, up to a comment that {@code commentRule} accepts. */
  public static DelimitedRecord splitRecord(
      String text, Delimiter delimiter, CommentRule commentRule) {
    RecordSplitter splitter = new RecordSplitter(delimiter, commentRule);
    splitter.addText(text);
    return splitter.finishRecord();
  }

  /**
   * Splits {@code nextText}: the first line or, if {@link #hasOpenQuote}, an LF and the next line.
   */
  public void addText(String nextText) {
    text = nextText;
    position = 0;
    if (hasOpenQuote()) {
      parseQuotedField();
    } else {
      parseField();
    }
    while (isAtDelimiter()) {
      position++;
      parseField();
    }
  }

  /** Returns whether the text added so far ends inside a quoted field. */
  public boolean hasOpenQuote() {
    return quoteState.isOpen();
  }

  private DelimitedRecord finishRecord() {
    if (hasOpenQuote()) {
      addField(quotedField.toString());
    }
    Optional<String> comment = isAtEnd() ? Optional.empty() : Optional.of(text.substring(position));
    return new DelimitedRecord(fields, delimiter, hasOpenQuote(), comment);
  }

  private void parseField() {
    while (!isAtEnd() && !isAtDelimiter() && Whitespace.isFieldPadding(text.charAt(position))) {
      position++;
    }
    if (!isAtEnd() && text.charAt(position) == '"') {
      quotedField.setLength(0);
      quoteState = QuoteState.CLOSED;
      parseQuotedField();
    } else {
      parsePlainField();
    }
  }

  private void parsePlainField() {
    int startIndex = position;
    while (!isAtEnd() && !isAtDelimiter() && !isAtComment(position > startIndex)) {
      position++;
    }
    boolean isInWhitespaceRun = position == startIndex && delimiter.isWhitespace();
    if (!isInWhitespaceRun) {
      addField(text.substring(startIndex, position));
    }
  }

  private void parseQuotedField() {
    int startIndex = position;
    while (!isAtEnd() && (hasOpenQuote() || !(isAtDelimiter() || isAtComment(true)))) {
      quoteState = quoteState.getNextState(text.charAt(position++));
    }
    quotedField.append(text, startIndex, position);
    if (!hasOpenQuote()) {
      addField(quotedField.toString());
    }
  }

  private void addField(String rawField) {
    fields.add(Whitespace.stripPadding(rawField.replace('"', ' ')));
  }

  private boolean isAtEnd() {
    return position == text.length();
  }

  private boolean isAtDelimiter() {
    return !isAtEnd() && delimiter.occursAt(text, position);
  }

  private boolean isAtComment(boolean isAfterText) {
    return text.charAt(position) == Tokenizer.COMMENT_PREFIX
        && commentRule.isCommentStart(delimiter, fields.size(), isAfterText);
  }
}
