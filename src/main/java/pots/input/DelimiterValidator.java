package pots.input;

import java.util.Optional;
import pots.input.lexer.DecimalParser;
import pots.input.lexer.Delimiter;
import pots.input.lexer.Tokenizer;
import pots.input.lexer.Whitespace;

/**
 * Validates that the numbers of one line are delimited consistently, so that {@code 1,500 7} is not
 * parsed as three numbers.
 */
final class DelimiterValidator {
  private static final String MIXED_DELIMITERS_MESSAGE =
      "mixed delimiters or an empty field; expected spaces, or one comma, semicolon or pipe between"
          + " values";

  /** The spaces used as thousands separators: no-break, figure, thin, and narrow no-break. */
  private static final String GROUPING_SPACES =
      new String(new char[] {0xa0, 0x2007, 0x2009, 0x202f});

  private final Separator firstSeparator = new Separator();
  private final Separator separator = new Separator();
  private final QuoteTracker quoteTracker = new QuoteTracker();
  private int numberCount;
  private long previousValue;
  private boolean hasMixedDelimiters;
  private boolean hasMixedSpaces;
  private boolean mayHaveDigitGroups;

  /** The whitespace and delimiters between two numbers. */
  private static final class Separator {
    private Optional<Delimiter> delimiter = Optional.empty();
    private int delimiterCount;
    private int spaceCount;

    /** The character if the separator is exactly one whitespace character, otherwise U+0020. */
    private char singleSpace = ' ';

    void clear() {
      delimiter = Optional.empty();
      delimiterCount = 0;
      spaceCount = 0;
    }
  }

  /** Tracks the maximum count of numbers inside one pair of quotes. */
  private static final class QuoteTracker {
    private boolean isOpen;
    private int numberCountAtQuote;
    private int maxQuotedCount;

    void clear() {
      isOpen = false;
      maxQuotedCount = 0;
    }

    void addQuote(int numberCount) {
      if (isOpen) {
        maxQuotedCount = Math.max(maxQuotedCount, numberCount - numberCountAtQuote);
      }
      isOpen = !isOpen;
      numberCountAtQuote = numberCount;
    }
  }

  /** Resets the state for a new line. */
  void startLine() {
    numberCount = 0;
    hasMixedDelimiters = false;
    hasMixedSpaces = false;
    mayHaveDigitGroups = false;
    quoteTracker.clear();
    separator.clear();
  }

  /** Records {@code c}, a whitespace character or a quote. */
  void addSpace(char c) {
    boolean startsSeparator = separator.spaceCount == 0 && separator.delimiterCount == 0;
    separator.singleSpace = startsSeparator ? c : ' ';
    separator.spaceCount++;
    if (c != ' ' && Whitespace.QUOTES.indexOf(c) >= 0) {
      quoteTracker.addQuote(numberCount);
    }
  }

  /** Records {@code c}, one of {@link Delimiter#PUNCTUATION}. */
  void addDelimiter(char c) {
    separator.delimiter = Optional.of(Delimiter.of(c).toAscii());
    separator.singleSpace = ' ';
    separator.delimiterCount++;
  }

  /** Records {@code value}, the current token of {@code tokenizer}, which ends a separator. */
  void addNumber(long value, Tokenizer tokenizer) {
    if (numberCount == 0) {
      hasMixedDelimiters = separator.delimiterCount > 0; // The first field is empty.
    } else {
      compareSeparator(tokenizer);
    }
    numberCount++;
    previousValue = value;
    separator.clear();
  }

  private void compareSeparator(Tokenizer tokenizer) {
    char space = separator.singleSpace;
    if (numberCount == 1) {
      firstSeparator.delimiter = separator.delimiter;
      firstSeparator.singleSpace = space;
    }
    hasMixedDelimiters |=
        !separator.delimiter.equals(firstSeparator.delimiter) || separator.delimiterCount > 1;
    hasMixedSpaces |= space != firstSeparator.singleSpace;
    boolean isGroupingSpace = space != ' ' && GROUPING_SPACES.indexOf(space) >= 0;
    mayHaveDigitGroups |=
        isGroupingSpace && previousValue < 1000 && startsWithThreeDigits(tokenizer);
  }

  private static boolean startsWithThreeDigits(Tokenizer tokenizer) {
    return Character.isDigit(tokenizer.getTokenChar(0))
        && Character.isDigit(tokenizer.getTokenChar(2))
        && !Character.isDigit(tokenizer.getTokenChar(3));
  }

  /** Returns the error message if the numbers of the completed line are ambiguous. */
  Optional<String> findAmbiguity() {
    int quotedCount = quoteTracker.maxQuotedCount;
    boolean isGroupedByQuotes = quotedCount > 1 && quotedCount < numberCount;
    boolean isGroupedBySpaces = mayHaveDigitGroups && hasMixedSpaces;
    if (isGroupedByQuotes || isGroupedBySpaces) {
      return Optional.of("each value must be " + DecimalParser.PLAIN_DIGITS_REQUIREMENT);
    }
    return hasMixedDelimiters ? Optional.of(MIXED_DELIMITERS_MESSAGE) : Optional.empty();
  }
}
