package pots.input;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CaseReading.readCases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests synthetic, model-labelled inputs: one per line, with line terminators and tabs escaped.
 * After {@code =>} come the expected cases and then the error message prefix, separated by "/".
 */
class LabelledInputsTest {
  private static final Path INPUTS_DIRECTORY = Path.of("src/test/resources/inputs");

  static List<String> provideLabelledInputs() throws IOException {
    List<String> lines = new ArrayList<>();
    lines.addAll(Files.readAllLines(INPUTS_DIRECTORY.resolve("titles-and-headers.txt")));
    lines.addAll(Files.readAllLines(INPUTS_DIRECTORY.resolve("comments-and-pipes.txt")));
    lines.addAll(Files.readAllLines(INPUTS_DIRECTORY.resolve("aligned-and-markdown-tables.txt")));
    lines.addAll(Files.readAllLines(INPUTS_DIRECTORY.resolve("ambiguous-tables.txt")));
    return lines;
  }

  @ParameterizedTest
  @MethodSource("provideLabelledInputs")
  void resultMatchesLabel(String line) throws IOException {
    String[] inputAndLabel = line.split(" => ");
    String text = inputAndLabel[0].replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
    String label = inputAndLabel[1];
    String results = String.join("/", readCases(text));
    if (label.contains("line ") || label.startsWith("no case")) {
      assertThat(results).startsWith(label);
    } else {
      assertThat(results).isEqualTo(label);
    }
    assertThat(readCases(text.replaceFirst("\r?\n\\z", "")))
        .as("without the final line terminator")
        .isEqualTo(readCases(text));
  }
}
