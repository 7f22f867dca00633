package pots.input;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import pots.input.delimited.DelimiterDetector;
import pots.input.header.Comment;
import pots.input.header.CommentSyntax;
import pots.input.header.Header;
import pots.input.lexer.DecimalParser;
import pots.input.lexer.Delimiter;
import pots.input.lexer.ParseError;
import pots.input.lexer.SourceLine;
import pots.input.lexer.Tokenizer;
import pots.input.lexer.Tokenizer.TokenType;
import pots.message.MessageFormatter;

/** Parses lines that contain only numbers directly from their tokens, without splitting fields. */
final class PlainRowReader implements RowReader {
  /** Bounds the numbers per line, so that an unbounded line is rejected. */
  private static final int MAX_NUMBER_COUNT = 1000;

  private final Tokenizer tokenizer;
  private final List<String> parameterNames;

  // Reused for each line. Allocating them would add a tenth to the time of a large input.
  private final long[] values = new long[3];
  private final ParsedRow threeNumbers = new ParsedRow.Numbers(3, values, Optional.empty());
  private final DelimiterValidator delimiterValidator = new DelimiterValidator();

  /** Creates a reader for the default column order. */
  PlainRowReader(Tokenizer tokenizer) {
    this(tokenizer, List.of("A", "B", "K"));
  }

  /** Creates a reader whose errors use {@code parameterNames}, given in column order. */
  PlainRowReader(Tokenizer tokenizer, List<String> parameterNames) {
    this.tokenizer = tokenizer;
    this.parameterNames = parameterNames;
  }

  @Override
  public Header getHeader() {
    return Header.DEFAULT;
  }

  @Override
  public ParsedRow readRow() throws IOException {
    return tokenizer.tryReadIntegerLine(values) ? threeNumbers : parseTokens();
  }

  /** Parses a line in any syntax, one token at a time. */
  private ParsedRow parseTokens() throws IOException {
    int count = 0;
    delimiterValidator.startLine();
    TokenType type = tokenizer.nextToken();
    for (; !isEndOfNumbers(type); type = tokenizer.nextToken()) {
      if (type == TokenType.SPACE) {
        delimiterValidator.addSpace(tokenizer.getTokenChar(0));
      } else if (type == TokenType.PUNCTUATION) {
        delimiterValidator.addDelimiter(tokenizer.getTokenChar(0));
      } else {
        OptionalLong value = tokenizer.parseInteger();
        if (value.isEmpty()) {
          return createInvalidValueRow(
              count, tokenizer.getViolatedRequirement(), tokenizer.getTokenText());
        }
        if (count == MAX_NUMBER_COUNT) {
          return createInvalidRow(ParsedRow.EXPECTED_THREE_INTEGERS + "more than " + count);
        }
        if (count < values.length) {
          values[count] = value.getAsLong();
        }
        count++;
        delimiterValidator.addNumber(value.getAsLong(), tokenizer);
      }
    }
    Optional<String> ambiguity = delimiterValidator.findAmbiguity();
    if (ambiguity.isPresent()) {
      return createInvalidRow(ambiguity.get());
    }
    boolean isAtCommentPrefix = type == TokenType.PUNCTUATION;
    if (isAtCommentPrefix) {
      return readComment(count);
    }
    return count == 3 ? threeNumbers : createRow(count, Optional.empty());
  }

  private boolean isEndOfNumbers(TokenType type) {
    if (type == TokenType.PUNCTUATION) {
      return tokenizer.getTokenChar(0) == Tokenizer.COMMENT_PREFIX;
    }
    return type == TokenType.LINE_END || type == TokenType.END_OF_INPUT;
  }

  /** Reads the comment after {@code count} numbers. An error value such as #N/A is no comment. */
  private ParsedRow readComment(int count) throws IOException {
    SourceLine line = tokenizer.readWholeLine();
    String commentText = line.text().substring(line.text().indexOf(Tokenizer.COMMENT_PREFIX));
    if (count < 3 && !CommentSyntax.isComment(commentText)) {
      String errorValue = commentText.split("[\\s" + Delimiter.ASCII_PUNCTUATION + "]", 2)[0];
      return createInvalidValueRow(count, DecimalParser.INTEGER_REQUIREMENT, errorValue);
    }
    tokenizer.skipRestOfLine();
    // Without numbers, the whole line may be a header, as in "#",A,B,K.
    SourceLine commentLine = count == 0 ? line : new SourceLine(commentText, line.number());
    return createRow(count, Optional.of(new Comment(commentLine)));
  }

  private ParsedRow createRow(int count, Optional<Comment> comment) {
    return count == 0
        ? new ParsedRow.Empty(comment)
        : new ParsedRow.Numbers(count, values, comment);
  }

  private ParsedRow createInvalidRow(String reason) throws IOException {
    return new ParsedRow.Invalid(tokenizer.readWholeLine(), reason);
  }

  /**
   * Reports {@code token}, at {@code valueIndex}. Only a line of three fields has parameter names.
   */
  private ParsedRow createInvalidValueRow(int valueIndex, String requirement, String token)
      throws IOException {
    SourceLine line = tokenizer.readWholeLine();
    String text =
        token.startsWith("#") ? line.text() : CommentSyntax.removeTrailingComment(line.text());
    if (valueIndex < 3 && DelimiterDetector.splitLine(text).getSignificantFields().size() == 3) {
      return ParsedRow.Invalid.ofValue(line, parameterNames.get(valueIndex), requirement, token);
    }
    if (valueIndex == 3
        && !Character.isDigit(token.charAt(0))
        && requirement.equals(DecimalParser.INTEGER_REQUIREMENT)) {
      return new ParsedRow.Invalid(
          line,
          line.createError("unexpected text after the 3 values").withHint("# starts a comment"));
    }
    if (requirement.equals(DecimalParser.INTEGER_REQUIREMENT)) {
      return new ParsedRow.Invalid(
          line,
          new ParseError(
              line.number(),
              ParsedRow.EXPECTED_THREE_INTEGERS + MessageFormatter.quoteText(line.text())));
    }
    return ParsedRow.Invalid.ofValue(line, "each value", requirement, token);
  }
}
