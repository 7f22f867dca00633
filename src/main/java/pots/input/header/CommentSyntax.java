package pots.input.header;

import java.util.regex.Pattern;
import pots.input.lexer.Delimiter;
import pots.input.lexer.Tokenizer;
import pots.input.lexer.Whitespace;

/**
 * Determines where {@code #} starts a comment. It also occurs as a column name, in labels such as
 * {@code Case #2}, and in spreadsheet error values.
 */
public final class CommentSyntax {

  /** Matches a spreadsheet error value, such as #N/A or #DIV/0!. */
  private static final String SPREADSHEET_ERROR = "#(?:N/?[ADV](?!\\d)|[\\p{Lu}/0¡¿]+[!?])";

  /** Matches the fields after an error value, such as {@code ,5,4,note}. */
  private static final String MORE_FIELDS = "[" + Delimiter.ASCII_PUNCTUATION + "\t].*";

  /** Matches the numbers and error values after an error value, such as {@code 5 #REF!}. */
  private static final String MORE_NUMBERS =
      "(?:" + SPREADSHEET_ERROR + "|[\\d\\s\"." + Delimiter.ASCII_PUNCTUATION + "]++)*+";

  /** Matches a row that starts with an error value: {@code #N/A,5,4,note}, {@code #N/A 5 #REF!}. */
  private static final Pattern SPREADSHEET_ERROR_ROW =
      Pattern.compile(SPREADSHEET_ERROR + "(?:" + MORE_FIELDS + "|" + MORE_NUMBERS + ")");

  /** Matches in {@code A,B,K # in litres}, but not in {@code Case #,A,B,K} or {@code Pot #1}. */
  private static final Pattern TRAILING_COMMENT =
      Pattern.compile(" #[^\\d\t\"" + Delimiter.ASCII_PUNCTUATION + "].*", Pattern.DOTALL);

  /** Matches the first field of {@code #,A,B,K} or {@code "#",A,B,K}. */
  private static final Pattern PREFIX_AS_FIELD =
      Pattern.compile("\"?#\"?[" + Delimiter.ASCII_PUNCTUATION + "]");

  private CommentSyntax() {}

  /** Returns whether {@code text}, a line or the part after its numbers, is a comment. */
  public static boolean isComment(String text) {
    String stripped = Whitespace.stripPadding(text);
    return stripped.startsWith("#") && !SPREADSHEET_ERROR_ROW.matcher(stripped).matches();
  }

  /** Returns whether {@code comment} is also a labelled row of {@code header}: {@code #2,2,4,3}. */
  public static boolean isAmbiguousWithRow(String comment, Header header) {
    if (Whitespace.stripPadding(comment).startsWith("# ")) {
      return false;
    }
    return DataRowDetector.isLabelledRow(comment, header);
  }

  /** Returns whether the {@code #} that starts {@code comment} is an entire field. */
  public static boolean isPrefixFirstField(String comment) {
    return PREFIX_AS_FIELD.matcher(comment).lookingAt();
  }

  /** Returns {@code text}, a title or header, without its trailing comment. */
  public static String removeTrailingComment(String text) {
    return TRAILING_COMMENT.matcher(text).replaceFirst("");
  }

  /** Returns {@code comment} without its first run of {@code #} characters. */
  static String removePrefix(String comment) {
    int startIndex = comment.indexOf(Tokenizer.COMMENT_PREFIX);
    int endIndex = startIndex;
    while (endIndex < comment.length() && comment.charAt(endIndex) == Tokenizer.COMMENT_PREFIX) {
      endIndex++;
    }
    return comment.substring(0, startIndex) + comment.substring(endIndex);
  }
}
