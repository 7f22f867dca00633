package pots.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressIndicatorTest {
  @ParameterizedTest
  @CsvSource({
    "150, 500, 40 of 150 passed",
    "150, 3000, '40 of 150 passed, about 9 s left'",
    "12040, 2000, '40 of 12040 passed, about 10 min left'",
    "0, 4000, 40 passed"
  })
  void estimatesRemainingTimeAfterOneSecond(long total, long millis, String expectedText) {
    OptionalLong caseCount = total > 0 ? OptionalLong.of(total) : OptionalLong.empty();
    assertThat(ProgressIndicator.formatProgress(40, caseCount, Duration.ofMillis(millis)))
        .isEqualTo(expectedText);
  }
}
