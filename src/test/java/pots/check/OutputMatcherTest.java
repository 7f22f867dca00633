package pots.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pots.core.Puzzle;

class OutputMatcherTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''             | true
          4/FILL(1)/     | true
          4/FILL(2)/POU  | true
          4/DROP(1)/     | false
          4/FILL(2)/POU/ | false
          3/             | false
          imposs         | false
          """)
  void isAnswerPrefixMatchesEitherShortestAnswer(String lines, boolean expected)
      throws IOException {
    InputStream output = new ByteArrayInputStream(lines.replace('/', '\n').getBytes(UTF_8));
    // This case has two shortest answers, one from each pot.
    assertThat(new OutputMatcher(new Puzzle(1, 4, 2), output).isAnswerPrefix()).isEqualTo(expected);
  }
}
