package pots.input;

import static pots.message.BadInputException.NO_LINE;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import pots.core.Puzzle;
import pots.input.lexer.Delimiter;
import pots.input.lexer.Tokenizer;
import pots.input.lexer.Tokenizer.TokenType;
import pots.message.BadInputException;
import pots.message.MessageFormatter;

/** Parses a case from three command-line arguments, each of which is one integer. */
public final class CaseArgumentParser {

  private CaseArgumentParser() {}

  /** Parses the values of the options for A, B and K. */
  public static Puzzle parseOptionValues(List<String> arguments)
      throws IOException, BadInputException {
    return new Puzzle(
        parseArgument(arguments.get(0), 0),
        parseArgument(arguments.get(1), 1),
        parseArgument(arguments.get(2), 2));
  }

  /** Parses three positional arguments. A and B may end with a delimiter: {@code 3, 5, 4}. */
  public static Puzzle parsePositionals(List<String> arguments)
      throws IOException, BadInputException {
    return parseOptionValues(
        List.of(
            stripTrailingDelimiter(arguments.get(0)),
            stripTrailingDelimiter(arguments.get(1)),
            arguments.get(2)));
  }

  private static String stripTrailingDelimiter(String argument) {
    int lastIndex = argument.length() - 1;
    boolean endsWithDelimiter =
        lastIndex > 0 && Delimiter.PUNCTUATION.indexOf(argument.charAt(lastIndex)) >= 0;
    return endsWithDelimiter ? argument.substring(0, lastIndex) : argument;
  }

  private static long parseArgument(String argument, int parameterIndex)
      throws IOException, BadInputException {
    Tokenizer tokenizer = Tokenizer.ofCases(argument);
    String requirement = "a single integer";
    if (skipWhitespace(tokenizer) == TokenType.WORD) {
      OptionalLong number = tokenizer.parseInteger();
      if (number.isEmpty()) {
        requirement = tokenizer.getViolatedRequirement();
      } else if (skipWhitespace(tokenizer) == TokenType.END_OF_INPUT) {
        return new SingleNumberLine(number.getAsLong(), NO_LINE, argument)
            .getValidatedValue(parameterIndex);
      }
    }
    throw new BadInputException(
        MessageFormatter.formatInvalidCaseValue(
            Puzzle.getParameterName(parameterIndex), requirement, argument));
  }

  /** Also skips line terminators: a script that reads a CRLF file leaves a CR on its last value. */
  private static TokenType skipWhitespace(Tokenizer tokenizer) throws IOException {
    TokenType type = tokenizer.nextToken();
    while (type == TokenType.SPACE || type == TokenType.LINE_END) {
      type = tokenizer.nextToken();
    }
    return type;
  }
}
