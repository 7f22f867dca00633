package pots.input.lexer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import pots.message.MessageFormatter;

/**
 * Splits UTF-8 text into words and single-character tokens, in constant memory. It never blocks on
 * input beyond a line terminator that it is about to return.
 */
public final class Tokenizer {
  /** The type of a character or token. */
  public enum TokenType {
    SPACE,
    WORD,
    PUNCTUATION,
    LINE_END,
    END_OF_INPUT
  }

  /** The number of characters retained by a refill, which bounds the length of a complete line. */
  public static final int MAX_LINE_LENGTH = 10_000;

  /** The character that starts a comment. */
  public static final char COMMENT_PREFIX = '#';

  private static final int READ_SIZE = 32_768;
  private static final int MAX_TOKEN_LENGTH = 64;

  /** The number of decimal digits that cannot overflow a {@code long}. */
  private static final int MAX_FAST_PATH_DIGITS = 18;

  /** The length of {@link #getLineExcerpt}. With the ellipsis, it equals the quoting limit. */
  private static final int EXCERPT_LENGTH = 61;

  private static final String CASE_PUNCTUATION = Delimiter.PUNCTUATION + COMMENT_PREFIX;

  private final Reader reader;
  private final Flushable pendingOutput;
  private final String punctuation;
  private final String padding;
  private final TokenType[] asciiTypes = new TokenType[128];

  /** The token spans {@code tokenStart} to {@code position}. Valid data ends at {@code limit}. */
  private final char[] buffer;

  private int tokenStart;
  private int position;
  private int limit;
  private boolean isEndOfInput;
  private boolean isAtLineEnd;
  private long lineNumber = 1;

  private Tokenizer(
      InputStream in, int bufferSize, Flushable pendingOutput, String punctuation, String padding) {
    this.reader = new InputStreamReader(in, UTF_8);
    this.buffer = new char[bufferSize];
    this.pendingOutput = pendingOutput;
    this.punctuation = punctuation;
    this.padding = padding;
  }

  /**
   * Creates a tokenizer for cases: delimiters and {@code #} are punctuation, and quotes are
   * whitespace. {@code pendingOutput} is flushed before each read.
   */
  public static Tokenizer ofCases(InputStream in, Flushable pendingOutput) {
    return new Tokenizer(
        in, MAX_LINE_LENGTH + READ_SIZE, pendingOutput, CASE_PUNCTUATION, Whitespace.PADDING);
  }

  /** Creates a tokenizer for cases that reads {@code text}. */
  public static Tokenizer ofCases(String text) {
    InputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
    return new Tokenizer(
        in,
        text.length() + 1,
        OutputStream.nullOutputStream(),
        CASE_PUNCTUATION,
        Whitespace.PADDING);
  }

  /** Creates a tokenizer for answers: Ctrl-Z is the only punctuation. */
  public static Tokenizer ofAnswers(InputStream in) {
    return new Tokenizer(
        in, MAX_LINE_LENGTH + READ_SIZE, OutputStream.nullOutputStream(), Whitespace.CTRL_Z, "");
  }

  /** Advances to the next token, and returns its type. */
  public TokenType nextToken() throws IOException {
    advanceLineNumber();
    tokenStart = position;
    if (!hasMoreInput()) {
      return TokenType.END_OF_INPUT;
    }
    if (isAtLineFeedOfCrLf()) {
      position++;
      return TokenType.SPACE;
    }
    TokenType type = getType(buffer[position++]);
    if (type == TokenType.WORD) {
      scanWord();
    }
    isAtLineEnd = type == TokenType.LINE_END;
    return type;
  }

  /**
   * At the start of a line, consumes it if it is buffered and consists of {@code values.length}
   * ASCII integers with single spaces between them. Stores them in {@code values} and returns true,
   * or else consumes nothing. This fast path saves an eighth of the time of the POJ domain.
   */
  public boolean tryReadIntegerLine(long[] values) throws IOException {
    if (!hasMoreInput()) {
      return false;
    }
    int index = isAtLineFeedOfCrLf() ? position + 1 : position;
    for (int i = 0; i < values.length; i++) {
      int startIndex = index;
      long value = 0;
      for (; index < limit && buffer[index] >= '0' && buffer[index] <= '9'; index++) {
        value = value * 10 + buffer[index] - '0';
      }
      if (index == limit || index == startIndex || index - startIndex > MAX_FAST_PATH_DIGITS) {
        return false;
      }
      char separator = buffer[index++];
      if (i < values.length - 1 ? separator != ' ' : !Whitespace.isLineTerminator(separator)) {
        return false;
      }
      values[i] = value;
    }
    advanceLineNumber();
    tokenStart = index - 1;
    position = index;
    isAtLineEnd = true;
    return true;
  }

  /** Returns whether any input remains. May block. */
  public boolean hasMoreInput() throws IOException {
    return position < limit || refillBuffer();
  }

  private void advanceLineNumber() {
    if (isAtLineEnd) {
      lineNumber++;
      isAtLineEnd = false;
    }
  }

  /** A CR ends the line without lookahead, which could block. A following LF is then whitespace. */
  private boolean isAtLineFeedOfCrLf() {
    return buffer[position] == '\n' && position > 0 && buffer[position - 1] == '\r';
  }

  /**
   * Consumes the rest of a word. Stops refilling past {@link #MAX_TOKEN_LENGTH}, to bound memory.
   */
  private void scanWord() throws IOException {
    do {
      int end = position;
      while (end < limit && getType(buffer[end]) == TokenType.WORD) {
        end++;
      }
      position = end;
    } while (position == limit && !isTokenTooLong() && refillBuffer());
  }

  private boolean isTokenTooLong() {
    int length = position - tokenStart;
    return length > MAX_TOKEN_LENGTH
        && Character.codePointCount(buffer, tokenStart, length) > MAX_TOKEN_LENGTH;
  }

  private boolean refillBuffer() throws IOException {
    if (isEndOfInput) {
      return false; // Another read on a terminal would block until a second Ctrl-D.
    }
    int discardedCount = Math.max(0, limit - MAX_LINE_LENGTH);
    System.arraycopy(buffer, discardedCount, buffer, 0, limit - discardedCount);
    tokenStart -= discardedCount;
    position -= discardedCount;
    pendingOutput.flush();
    int readCount = reader.read(buffer, position, buffer.length - position);
    isEndOfInput = readCount < 0;
    limit = position + Math.max(0, readCount);
    return !isEndOfInput;
  }

  private TokenType getType(char c) {
    if (c >= asciiTypes.length) {
      return classifyCharacter(c);
    }
    if (asciiTypes[c] == null) {
      asciiTypes[c] = classifyCharacter(c);
    }
    return asciiTypes[c];
  }

  private TokenType classifyCharacter(char c) {
    if (Whitespace.isLineTerminator(c)) {
      return TokenType.LINE_END;
    }
    if (Whitespace.isSpace(c) || padding.indexOf(c) >= 0) {
      return TokenType.SPACE;
    }
    return punctuation.indexOf(c) >= 0 ? TokenType.PUNCTUATION : TokenType.WORD;
  }

  /** Returns the one-based line number of the token. */
  public long getLineNumber() {
    return lineNumber;
  }

  /** Returns the text of the token. */
  public String getTokenText() {
    return new String(buffer, tokenStart, position - tokenStart);
  }

  /** Returns the token's character at {@code index}, or NUL past its end. */
  public char getTokenChar(int index) {
    return tokenStart + index < position ? buffer[tokenStart + index] : 0;
  }

  /** Returns whether the token equals {@code literal}. */
  public boolean matchesToken(char[] literal) {
    return Arrays.equals(buffer, tokenStart, position, literal, 0, literal.length);
  }

  /** Returns the value of the token, or empty if it is not an integer. */
  public OptionalLong parseInteger() {
    return isTokenTooLong()
        ? OptionalLong.empty()
        : IntegerParser.parseInteger(buffer, tokenStart, position);
  }

  /** Returns the requirement that the token violates, if {@link #parseInteger} rejects it. */
  public String getViolatedRequirement() {
    return findViolatedTokenRequirement()
        .orElseGet(() -> DecimalParser.getViolatedRequirement(getTokenText()));
  }

  /** Returns the requirement on encoding or length that the token violates, if any. */
  public Optional<String> findViolatedTokenRequirement() {
    if (findEncodingError(getTokenText()).isPresent()) {
      return Optional.of("UTF-8 text");
    }
    return isTokenTooLong()
        ? Optional.of("at most " + MAX_TOKEN_LENGTH + " characters long")
        : Optional.empty();
  }

  /** Returns a description of the defect if {@code text} was invalid UTF-8 or contains NUL. */
  static Optional<String> findEncodingError(String text) {
    if (text.indexOf(MessageFormatter.REPLACEMENT_CHARACTER) >= 0) {
      return Optional.of("an invalid byte sequence");
    }
    return text.indexOf(0) >= 0 ? Optional.of("a NUL byte") : Optional.empty();
  }

  // The next three methods provide lookahead in the buffer, for a caller that predicts the token.

  /** Consumes an LF or CRLF directly after a word. Returns its length, or 0 if there is none. */
  public int skipLineEnd() {
    int length = peekChar(0) == '\r' ? 2 : 1;
    if (peekChar(length - 1) != '\n') {
      return 0;
    }
    position += length;
    lineNumber++;
    return length;
  }

  /** Returns the character at {@code offset} after the token, or NUL if it is not buffered. */
  public char peekChar(int offset) {
    return position + offset < limit ? buffer[position + offset] : 0;
  }

  /**
   * Consumes {@code literal} as the next token, if it and a line terminator are next in the buffer.
   */
  public boolean consumeLiteral(char[] literal) {
    int end = position + literal.length;
    if (end >= limit
        || !Whitespace.isLineTerminator(buffer[end])
        || !Arrays.equals(buffer, position, end, literal, 0, literal.length)) {
      return false;
    }
    tokenStart = position;
    position = end;
    return true;
  }

  /**
   * At the start of a line, returns {@link #readWholeLine} without consuming it. At the end of the
   * input, returns an empty line.
   */
  public SourceLine peekLine() throws IOException {
    advanceLineNumber();
    if (!hasMoreInput()) {
      return new SourceLine("", lineNumber);
    }
    if (isAtLineFeedOfCrLf()) {
      position++;
    }
    SourceLine nextLine = readWholeLine();
    position -= nextLine.text().length();
    return nextLine;
  }

  /** Consumes the line up to its terminator or {@link #MAX_LINE_LENGTH}, and returns it. */
  public SourceLine readWholeLine() throws IOException {
    int length = getScannedLineEnd() - findLineStart();
    while (!isAtLineEnd && length < MAX_LINE_LENGTH && !isBeforeLineEnd()) {
      position++;
      length++;
    }
    return new SourceLine(new String(buffer, getScannedLineEnd() - length, length), lineNumber);
  }

  /** Consumes the rest of the line, of any length, and its terminator. */
  public void skipRestOfLine() throws IOException {
    if (isAtLineEnd) {
      return;
    }
    while (!isBeforeLineEnd()) {
      position++;
    }
    nextToken();
  }

  /** Returns the last {@link #EXCERPT_LENGTH} characters of the line up to the current token. */
  public String getLineExcerpt() {
    int startIndex = Math.max(findLineStart(), getScannedLineEnd() - EXCERPT_LENGTH);
    String excerpt = new String(buffer, startIndex, getScannedLineEnd() - startIndex).strip();
    return startIndex > findLineStart() ? "..." + excerpt : excerpt;
  }

  private boolean isBeforeLineEnd() throws IOException {
    tokenStart = position;
    return !hasMoreInput() || Whitespace.isLineTerminator(buffer[position]);
  }

  private int findLineStart() {
    int startIndex = getScannedLineEnd();
    while (startIndex > 0 && !Whitespace.isLineTerminator(buffer[startIndex - 1])) {
      startIndex--;
    }
    return startIndex;
  }

  /** Returns the buffer index after the consumed part of the line, excluding its terminator. */
  private int getScannedLineEnd() {
    return isAtLineEnd ? tokenStart : position;
  }
}
