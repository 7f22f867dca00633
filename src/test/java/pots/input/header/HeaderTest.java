package pots.input.header;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CaseReading.readCases;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pots.core.Puzzle;
import pots.input.CaseReader;

/**
 * Tests header detection. In the inputs, ~ is a line terminator, and skipping the header would
 * change the result.
 */
class HeaderTest {
  private static void assertParsesSampleCase(String text) throws IOException {
    assertThat(readCases(text.replace('~', '\n'))).containsExactly("3 5 4");
    assertThat(readCases(text.replace("~", "\r\n"))).containsExactly("3 5 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b;a;c~5;3;4",
        "K|A|B~4|3|5",
        "K | A | B~--- | --- | ---~4 | 3 | 5",
        "| K | A | B |~|:--|--:|:-:|~| 4 | 3 | 5 |",
        "| # | K | A | B | notes |~|---|---|---|---|---|~| 1 | 4 | 3 | 5 | x, y, z; w |",
        "Target\tPot 1\tPot 2~4\t3\t5",
        "Ｋ，Ａ，Ｂ~４，３，５",
        "K;A;B;x, y, z~4;3;5;",
        "\"Target~volume\",\"Pot~A\",\"Pot~B\"~4,3,5",
        "Notes, if any;\"Pot~B\";A;K~x;5;3;4",
        "id,\"Pot~B\",A,K~1,5,3,4",
        "\"Target~volume\" \"Pot~A\" B~4 3 5",
        "Test case  Target  A  B~1  4  3  5",
        "K A B,,~4,3,5",
        "K\u00a0A\u00a0B~4 3 5",
        "\"Notes, misc\" \"Pot B\" \"Pot A\" K~\"x, \"\"y\"\"\" 5 3 4",
        "Target K Capacity A Capacity B~4 3 5",
        "No Pot B (litres) Pot A (litres) K (litres)~1 5 3 4"
      })
  void detectsHeaderDelimiter(String text) throws IOException {
    assertParsesSampleCase(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# K A B~4 3 5",
        "## b a target~5 3 4",
        "# K A B~# made by a script~4 3 5",
        "# K A B~4~3~5",
        "1~K A B~4 3 5",
        "K,A,B~1~4;3;5",
        "#,K,A,B~1,4,3,5",
        "\"#\",K,\"Pot~A\",B~1,4,3,5",
        "K,A,B # by hand, in litres~4,3,5 # first",
        "K, A, B # 3 5 4 is the sample~4,3,5",
        "Pot #2,Target,Pot #1~5,4,3",
        "K,A,Case # in book,B~4,3,1,5",
        "K,A,B,Case #,Run #1,notes~4,3,5,x,y,z",
        "K,A,B,\"x # y\",z~4,3,5,x,z",
        "K,A,B~Sample Input~4,3,5",
        "K,A,B~Sample Input,,~4,3,5",
        "# K,A,B~Easy cases,,~4,3,5",
        "K,A,B~Reach the goal~# K A B~4,3,5",
        "# A B K~K,A,B~4,3,5"
      })
  void parsesNamedColumnsInAnyOrder(String text) throws IOException {
    assertParsesSampleCase(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x,y,goal", "Krug A;Krug B;Ziel", "small  large  Target", "A,B,steps,,"})
  void impliedHeaderHasDefaultOrder(String header) throws IOException {
    assertParsesSampleCase("CS 101 Homework 3~" + header + "~3 5 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x,y,Steps to goal                | line 1: ambiguous header
          id,A,K                           | line 1: ambiguous header
          ,B,K                             | line 1: ambiguous header
          max_b,max_a,target               | line 1: ambiguous header
          3,5,K                            | line 1: K must be an integer, got "K"
          NaN,x,K                          | line 1: ambiguous header
          A=3,B=5,K                        | line 1: A must be an integer, got "A=3"
          CS 101 Homework 3~Reach the goal | line 1: expected 3 integers (A B K), got "CS 101
          B A K~size,size,amount           | line 2: ambiguous header
          B,A,K~litres,litres,             | line 2: B must be an integer, got "litres"
          """)
  void rejectsAmbiguousThreeFieldLine(String lines, String expectedError) throws IOException {
    assertThat(readCases(lines.replace('~', '\n') + "\n3,5,4"))
        .singleElement()
        .asString()
        .startsWith(expectedError);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id K A B~1 4 3 5",
        "K x A y B~4 p 3 q 5",
        "# id K A B~~# a comment~1 4 3 5",
        "id  K  A  B~-----------~1   4  3  5",
        "#,A,B,K,notes,steps~1,3,5,4,\"two~lines\",6",
        "Input A B K~3 5 4",
        "Input A B K~3 5 4 #1",
        "Each line has A B K~3 5 4 # the sample",
        "Input A B K~My own test cases~3 5 4",
        "# find K from A and B~3 5 4",
        "Cases with A B and K~\"Target~volume\",A,B~4,3,5"
      })
  void candidateIsHeaderOnlyIfNextRowHasSameFieldCount(String text) throws IOException {
    assertParsesSampleCase(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# K A B note~4 3 5",
        "# K,A,B,note~4,3,5",
        "#\tK\tA\tB~4\t3\t5",
        "K A B~A B K are whole~4 3 5"
      })
  void leadingNamesOfCandidateSetOrderOfPlainRows(String text) throws IOException {
    assertParsesSampleCase(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Amount,A,B,Steps~4,3,5,6",
        "Amount,A,B,K~2,3,5,4",
        "Amount (litres),A,B,Goal amount~2,3,5,4",
        "Amount (K),A,B,Steps to goal~4,3,5,6"
      })
  void amountIsTargetColumnUnlessAnotherFieldMatchesTarget(String text) throws IOException {
    assertParsesSampleCase(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Target value", "K ml", "Amount wanted", "Steps to goal", "Amount"})
  void rejectsAmountWithAnotherTargetMatch(String field) throws IOException {
    assertThat(readCases("A,B," + field + ",Amount\n3,5,4,2"))
        .singleElement()
        .asString()
        .startsWith("line 1: ambiguous header");
  }

  @Test
  void interactiveCandidateIsResolvedByNextRow() throws Exception {
    InputStream stdin = new ByteArrayInputStream("id K A B\n1 4 3 5".getBytes(UTF_8));
    assertThat(new CaseReader(stdin, () -> {}, () -> true).nextCase())
        .contains(new Puzzle(3, 5, 4));
  }

  @Test
  void rejectsHeaderQuoteUnterminatedWithinLengthLimit() throws IOException {
    assertThat(readCases("K,A,\"B\n" + "4,3,5\n".repeat(200) + "\""))
        .containsExactly(
            "line 1: unterminated quoted field: expected a closing quote within 1000 characters:"
                + " \"K,A,\"B\"");
  }
}
