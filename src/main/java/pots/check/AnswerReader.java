package pots.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import pots.core.Move;
import pots.input.lexer.Tokenizer;
import pots.input.lexer.Tokenizer.TokenType;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/**
 * Reads the tokens of a submission's output in constant memory. Literals must match POJ's exactly.
 */
final class AnswerReader {
  private static final char[] IMPOSSIBLE = MessageFormatter.IMPOSSIBLE.toCharArray();

  /** The maximum length of a whitespace run, so that unbounded whitespace gets a verdict. */
  private static final int MAX_WHITESPACE_RUN = 1_000_000;

  /** The first letter and the digit at this index identify a move. */
  private static final int POT_DIGIT_INDEX = 5;

  /** A move literal and its preallocated {@code Optional}, so that reading it allocates nothing. */
  private record MoveToken(char[] literal, Optional<Move> move) {}

  private static final MoveToken NO_MOVE = new MoveToken(new char[0], Optional.empty());
  private static final MoveToken[] MOVES_BY_HASH = new MoveToken[32];

  static {
    Arrays.fill(MOVES_BY_HASH, NO_MOVE);
    for (Move move : Move.values()) {
      char[] literal = move.toString().toCharArray();
      MOVES_BY_HASH[hashMove(literal[0], literal[POT_DIGIT_INDEX])] =
          new MoveToken(literal, Optional.of(move));
    }
  }

  private final Tokenizer tokenizer;
  private boolean isAtEnd;
  private long lineNumber = 1;

  /** Creates a reader positioned before the first token of {@code in}. */
  AnswerReader(InputStream in) {
    tokenizer = Tokenizer.ofAnswers(in);
  }

  /**
   * Advances to the next token, and returns its move if it is a move literal.
   *
   * @throws BadInputException if the token or the preceding whitespace is too long, or the token is
   *     not UTF-8 or follows a Ctrl-Z
   */
  Optional<Move> nextToken() throws IOException, BadInputException {
    final int whitespaceCount = tokenizer.skipLineEnd();
    // Most lines are one move. Predicting it and comparing in the buffer saves a third of the time
    // of check.
    MoveToken predicted =
        MOVES_BY_HASH[hashMove(tokenizer.peekChar(0), tokenizer.peekChar(POT_DIGIT_INDEX))];
    if (predicted != NO_MOVE && tokenizer.consumeLiteral(predicted.literal)) {
      lineNumber = tokenizer.getLineNumber();
      return predicted.move;
    }
    return scanToken(whitespaceCount);
  }

  private static int hashMove(char letter, char digit) {
    return (letter + 3 * digit) & (MOVES_BY_HASH.length - 1);
  }

  private Optional<Move> scanToken(int whitespaceCount) throws IOException, BadInputException {
    boolean isAfterCtrlZ = false;
    TokenType type = tokenizer.nextToken();
    for (; type != TokenType.WORD && type != TokenType.END_OF_INPUT; type = tokenizer.nextToken()) {
      if (++whitespaceCount > MAX_WHITESPACE_RUN) {
        throw new BadInputException(
            lineNumber, "more than " + MAX_WHITESPACE_RUN + " consecutive whitespace characters");
      }
      isAfterCtrlZ |= type == TokenType.PUNCTUATION;
    }
    isAtEnd = type == TokenType.END_OF_INPUT;
    if (isAtEnd) {
      return Optional.empty();
    }
    lineNumber = tokenizer.getLineNumber();
    Optional<String> requirement = tokenizer.findViolatedTokenRequirement();
    if (requirement.isPresent()) {
      throw new BadInputException(
          lineNumber,
          MessageFormatter.formatInvalidValue(
              "each token", requirement.get(), tokenizer.getTokenText()));
    }
    if (isAfterCtrlZ) {
      throw new BadInputException(
          lineNumber,
          "expected end of output after Ctrl-Z, got "
              + MessageFormatter.quoteText(tokenizer.getTokenText()));
    }
    MoveToken candidate =
        MOVES_BY_HASH[hashMove(tokenizer.getTokenChar(0), tokenizer.getTokenChar(POT_DIGIT_INDEX))];
    return tokenizer.matchesToken(candidate.literal) ? candidate.move : Optional.empty();
  }

  /** Returns whether the input has no more tokens. */
  boolean isAtEnd() {
    return isAtEnd;
  }

  /** Returns the line number of the current token, or of the last token at the end of the input. */
  long getLineNumber() {
    return lineNumber;
  }

  /** Returns the text of the current token. */
  String getTokenText() {
    return tokenizer.getTokenText();
  }

  /** Returns whether the current token is {@code impossible}. */
  boolean isImpossible() {
    return tokenizer.matchesToken(IMPOSSIBLE);
  }

  /** Returns the value of the current token, if it is ASCII digits without a leading zero. */
  OptionalLong parseStepCount() {
    String text = getTokenText();
    boolean isCanonical = text.length() == 1 || (text.length() > 1 && text.charAt(0) != '0');
    for (int i = 0; i < text.length(); i++) {
      isCanonical &= text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return isCanonical ? tokenizer.parseInteger() : OptionalLong.empty();
  }
}
