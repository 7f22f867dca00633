package pots.cli;

import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Factories for the picocli specs that the commands share. All values are parsed as strings. */
final class OptionSpecs {
  private OptionSpecs() {}

  /** Returns a builder for an option of arity 0, which also rejects {@code --count=false}. */
  static OptionSpec.Builder createFlag(String description, String... names) {
    return OptionSpec.builder(names).arity("0").description(description);
  }

  static OptionSpec createOption(String label, String description, String... names) {
    return OptionSpec.builder(names)
        .type(String.class)
        .paramLabel(label)
        .description(description)
        .build();
  }

  /** Returns a spec for any number of positionals. The command validates their count. */
  static PositionalParamSpec createPositionals(String label, String description) {
    return PositionalParamSpec.builder()
        .type(List.class)
        .auxiliaryTypes(String.class)
        .arity("0..*")
        .paramLabel(label)
        .hideParamSyntax(true)
        .description(description)
        .build();
  }

  static List<String> getPositionals(ParseResult arguments) {
    return arguments.matchedPositionalValue(0, List.of());
  }

  static ParameterException createUsageError(ParseResult arguments, String message) {
    return new ParameterException(arguments.commandSpec().commandLine(), message);
  }
}
