package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.testing.BashRunner;
import pots.testing.CommandResult;
import pots.testing.NeedsShell;

/** Tests that the samples in the manual match the output of the jar. */
@NeedsShell
class DocsIt {
  private static final Pattern SAMPLE = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);

  @TempDir Path directory;

  static List<String> provideConsoleSamples() throws IOException {
    StringBuilder manual = new StringBuilder(Files.readString(Path.of("README.md")));
    try (Stream<Path> pages = Files.list(Path.of("docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        manual.append(Files.readString(page));
      }
    }
    return SAMPLE.matcher(manual).results().map(match -> match.group(1)).toList();
  }

  @ParameterizedTest
  @MethodSource("provideConsoleSamples")
  void consoleSampleMatchesActualOutput(String sample) throws Exception {
    String script =
        sample
            .lines()
            .filter(line -> line.startsWith("$ "))
            .map(line -> line.substring(2))
            .collect(Collectors.joining("\n", "exec 2>&1\n", "\n"));
    assertThat(new BashRunner(directory).runScript(script).stdout())
        .isEqualTo(sample.replaceAll("(?m)^\\$ .*\n", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pots", "check", "cases", "judge"})
  void documentedExitCodesMatchHelp(String command) throws IOException {
    List<String> documented =
        Files.readAllLines(Path.of("docs/reference.md")).stream()
            .filter(row -> row.matches("\\| \\d+ \\| (all|.*`" + command + "`.*) \\|.*"))
            .map(row -> row.split(" ?\\| ?"))
            .map(fields -> String.format("  %-4s %s", fields[1], fields[3]))
            .toList();
    String help =
        (command.equals("pots")
                ? CommandResult.runPots("", "-h")
                : CommandResult.runPots("", command, "-h"))
            .stdout();
    assertThat(help.substring(help.indexOf("Exit codes")).lines().skip(1))
        .containsExactlyInAnyOrderElementsOf(documented);
  }

  @Test
  void documentedSvgMatchesActualOutput() throws Exception {
    assertThat(Path.of("README.md")).content().contains("(docs/3-5-4.svg)");
    assertThat(new BashRunner(directory).runScript("pots --svg 3 5 4"))
        .isEqualTo(CommandResult.ofSuccess(Files.readString(Path.of("docs/3-5-4.svg"))));
  }
}
