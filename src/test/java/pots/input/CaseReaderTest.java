package pots.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static pots.testing.CaseReading.createSingleByteStream;
import static pots.testing.CaseReading.readCases;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.core.Puzzle;

class CaseReaderTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 5 4\r",
        "3，5,4",
        "3 ； 5;4;;",
        "3|5|4",
        "3 ｜ 5 | 4 |",
        "\"3\",\"5\",\"4\"",
        "“3 5 4”",
        ",,\n3 5 4,,\n,,\n",
        "1,,\n3,5,4",
        "\n3\r\r5\r\n\n4\n\n",
        "٣ ५ 𝟒",
        "\"3,5,4\",,",
        "\"3\" 5 4",
        "\"3 5 4",
        "3 \"5 4",
        "3E+00 0.5e1 4.000000000000000000e+00",
        "30e-1 5 𝟒.0",
        "3.0;5.00;+4.0000",
        "# \"1,500\" 2 3\r3 5 4#1 2 3\n#2 4 3",
        "3 # A\n5 # B\n4 # K",
        "3\u20075\u20034\u200b", // a figure space, an em space, a zero-width space
      })
  void parsesDelimiterQuoteAndNumberVariants(String text) throws IOException {
    assertThat(readCases(text)).containsExactly("3 5 4");
  }

  static Stream<Arguments> provideInvalidInputs() {
    return Stream.of(
        arguments("7", "line 1: expected 3 integers (A B K), got 1: \"7\""),
        arguments("3\n5\n", "line 2: expected 3 integers (A B K), got 2 before the end"),
        arguments("3\n5 4", "line 2: expected 3 integers (A B K), got 2"),
        arguments("3\n5\n4 1", "line 3: expected one case per line"),
        arguments("3\n5\n4\n3 5 4", "line 4: expected one case per line"),
        arguments("3\n\n0\n4", "line 3: B must be from 1 to 10^18, got \"0\""),
        arguments("0\n3 5 4", "line 2: case count on line 1 is 0, but more cases follow"),
        arguments("\r\n\r\r\n3 5 -1", "line 4: K must be from 0 to 10^18, got -1: \"3 5 -1\""),
        arguments("18446744073709551619 5 4", "line 1: A must be"),
        arguments(",3,5,4", "line 1: mixed delimiters"),
        arguments("1,500;7", "line 1: mixed delimiters"),
        arguments("3 5,4", "line 1: mixed delimiters"),
        arguments("3;5|4", "line 1: mixed delimiters"),
        arguments("3||5|4", "line 1: mixed delimiters"),
        arguments("3 + 4", "line 1: B must be an integer, got \"+\""),
        arguments("3 1e2 4", "line 1: B must be plain digits"),
        arguments("3 5 1e+05", "line 1: K must be plain digits"),
        arguments("3 5 1e999999999", "line 1: K must be plain digits"),
        arguments("3 5 1e99999999999", "line 1: K must be plain digits"),
        arguments("3 5 1e-999999999", "line 1: K must be an integer, got"),
        arguments("3 5 4.5e0", "line 1: K must be an integer, got"),
        arguments("3 5 -4.0e0", "line 1: K must be"),
        arguments("3 5 1.8446744073709551620e19", "line 1: K must be"),
        arguments("3 5 4.", "line 1: K must be an integer, got"),
        arguments("3 5 .0", "line 1: K must be an integer, got"),
        arguments("3 5 4.01", "line 1: K must be an integer, got"),
        arguments("3 5 1.500", "line 1: K must be plain digits"),
        arguments("3 5 1'500", "line 1: K must be plain digits"),
        arguments("700,\"1,500\"", "line 1: each value must be plain digits"),
        arguments("“1 500” 700", "line 1: each value must be plain digits"),
        arguments("\"1,500\",\"700\",\"3\"", "line 1: each value must be plain digits"),
        arguments("700 1" + (char) 0x202f + "500", "line 1: each value must be plain digits"),
        arguments("1\u2009500;700;3", "line 1: each value must be plain digits"), // thin space
        arguments("3 \u001b[2J 4", "line 1: B must be an integer, got \"\\u001b[2J\""),
        arguments(
            "3\0 5 4",
            "line 1: expected UTF-8 text, got a NUL byte: \"3\\u0000 5 4\"; save the file"),
        arguments("0".repeat(64) + "3 5 4", "line 1: A must be at most 64 characters"),
        arguments("1 ".repeat(50_000), "line 1: expected 3 integers (A B K), got more than 1000"));
  }

  @ParameterizedTest
  @MethodSource("provideInvalidInputs")
  void rejectsInvalidInputWithLineNumberAndReason(String text, String message) throws IOException {
    assertThat(readCases(text)).singleElement().asString().startsWith(message).hasSizeLessThan(200);
  }

  @Test
  void noBreakSpaceIsDelimiterUnlessItMayGroupDigits() throws IOException {
    assertThat(readCases("1~500~700\n1~50 700\n1000~500 700\n1 500\t700".replace('~', (char) 0xa0)))
        .containsExactly("1 500 700", "1 50 700", "1000 500 700", "1 500 700");
  }

  @Test
  void delimiterAndQuoteStateResetsOnEachLine() throws IOException {
    assertThat(
            readCases(
                "\"3 5 4\n1 2 \"1\"\n2,4,3,,\n7;9;1\n1~500~700\n1 500~70"
                    .replace('~', (char) 0xa0)))
        .containsExactly("3 5 4", "1 2 1", "2 4 3", "7 9 1", "1 500 700", "1 500 70");
  }

  /** A trailing space makes a line take the general path in place of the lexer's fast path. */
  @Test
  void fastPathAndGeneralPathGiveSameCasesAndLineNumbers() throws IOException {
    Random random = new Random(6);
    List<String> values =
        List.of(
            "1", "007", "0", "999999999999999999", "1000000000000000000", "18446744073709551619");
    for (int i = 0; i < 5000; i++) {
      String terminator = List.of("\n", "\r", "\r\n").get(i % 3);
      StringBuilder text = new StringBuilder();
      for (int lineCount = random.nextInt(1, 5); lineCount > 0; lineCount--) {
        int valueCount = random.nextInt(8) == 0 ? random.nextInt(5) : 3;
        text.append(
                String.join(
                    " ", random.ints(valueCount, 0, values.size()).mapToObj(values::get).toList()))
            .append(terminator);
      }
      String input = text.toString();
      assertThat(readCasesWithoutExcerpt(input))
          .as(input)
          .isEqualTo(readCasesWithoutExcerpt(input.replace(terminator, " " + terminator)));
    }
  }

  private static List<String> readCasesWithoutExcerpt(String input) throws IOException {
    return readCases(input).stream().map(result -> result.replaceFirst(": \".*", "")).toList();
  }

  @Test
  void skipsLongCommentWithInvalidUtf8() throws IOException {
    byte[] latin1 = ("3 5 4 # " + "é".repeat(100_000) + "\n2 4 3").getBytes(ISO_8859_1);
    assertThat(readCases(new ByteArrayInputStream(latin1))).containsExactly("3 5 4", "2 4 3");
  }

  @Test
  void rejectsFirstCaseBeyondDeclaredCount() throws IOException {
    assertThat(readCases("Title\n1\n3 5 4\n2 4 3\n"))
        .containsExactly(
            "3 5 4", "line 4: case count on line 2 is 1, but more cases follow: \"2 4 3\"");
  }

  @ParameterizedTest
  @CsvSource({"'1\n\n3 5 4', 3", "'Title\n1\nK,A,B\n4,3,5', 4", "'\n3\n5\n4', 2"})
  void getLineNumberReturnsStartLineOfFirstCase(String text, int line) throws Exception {
    CaseReader reader = new CaseReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
    assertThat(reader.nextCase()).contains(new Puzzle(3, 5, 4));
    assertThat(reader.getLineNumber()).isEqualTo(line);
  }

  @Test
  void parsesMaxLengthTokensAcrossBufferBoundaries() throws IOException {
    String line = "𝟎".repeat(63) + "𝟑 " + "0".repeat(63) + "5 4\r\n";
    assertThat(readCases(line.repeat(2000))).hasSize(2000).containsOnly("3 5 4");
  }

  @Test
  void randomBytesGiveSameResultForAnyReadSize() throws IOException {
    Random random = new Random(4);
    byte[] alphabet = "0123456789     \n\n\r,;+-\"３#.ab".getBytes(UTF_8);
    for (int i = 0; i < 20_000; i++) {
      byte[] bytes = new byte[random.nextInt(30)];
      for (int j = 0; j < bytes.length; j++) {
        bytes[j] =
            random.nextInt(40) == 0
                ? (byte) random.nextInt()
                : alphabet[random.nextInt(alphabet.length)];
      }
      List<String> results = readCases(new ByteArrayInputStream(bytes));
      assertThat(results)
          .isNotEmpty()
          .allMatch(result -> result.matches("\\d+ \\d+ \\d+|(line \\d+:|no case) \\P{Cc}+"))
          .isEqualTo(readCases(createSingleByteStream(bytes)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 5 4 // sample        | line 1: unexpected text after the 3 values: "3 5 4 // sample"; # starts a comment
          3 5 4~2,4,3,odd        | line 2: unexpected text after the 3 values: "2,4,3,odd"; # starts a comment
          3 5 4// sample         | line 1: expected 3 integers (A B K), got "3 5 4// sample"
          3 5 4 6.5              | line 1: expected 3 integers (A B K), got "3 5 4 6.5"
          3 5 4~Columns: K A B   | line 2: expected 3 integers (A B K), got "Columns: K A B"
          0 # 注释~5~4           | line 1: A must be from 1 to 10^18, got "0 # 注释"
          3 −5 4                 | line 1: B must be an integer, got "−5" (contains non-ASCII U+2212)
          ３.５ 5 4              | line 1: A must be an integer, got "３.５"
          """)
  void plainLineErrorHasOnlyApplicableHint(String text, String message) throws IOException {
    assertThat(readCases(text.replace('~', '\n'))).last().isEqualTo(message);
  }
}
