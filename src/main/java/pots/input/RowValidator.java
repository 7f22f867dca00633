package pots.input;

import java.util.Optional;
import pots.input.header.ColumnOrderValidator;
import pots.input.header.Comment;
import pots.input.header.DataRowDetector;
import pots.input.header.Header;
import pots.input.header.HeaderParser;
import pots.input.header.NumericTokenPatterns;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.message.BadInputException;

/** Validates a row whose position is final: it cannot be a title or a header. */
final class RowValidator {
  private RowValidator() {}

  /** Throws if {@code row} is invalid, or its comment conflicts with {@code header}. */
  static void validateRow(ParsedRow row, Header header) throws BadInputException {
    if (row instanceof ParsedRow.Invalid invalid) {
      throw diagnoseRow(invalid, header).toException();
    }
    Optional<ParseError> conflict =
        row.comment().flatMap(comment -> comment.findOrderConflict(header));
    if (conflict.isPresent()) {
      throw conflict.get().toException();
    }
  }

  /** Returns the most specific error for {@code row}: encoding, column order, then syntax. */
  private static ParseError diagnoseRow(ParsedRow.Invalid row, Header header) {
    SourceLine line = row.line();
    if (!line.isValidText()) {
      return line.createEncodingError();
    }
    return ColumnOrderValidator.findConflict(line, HeaderParser.parseNamedHeader(line), header)
        .orElseGet(() -> addCommentHint(row, header));
  }

  private static ParseError addCommentHint(ParsedRow.Invalid row, Header header) {
    String text = row.line().text();
    boolean isFreeText =
        NumericTokenPatterns.isTextField(text)
            && !DataRowDetector.mayBeCase(text)
            && !text.contains("\"");
    Comment comment = new Comment(new SourceLine("# " + text, row.line().number()));
    return isFreeText && comment.findOrderConflict(header).isEmpty()
        ? row.error().withHint("prefix the line with # to make it a comment")
        : row.error();
  }
}
