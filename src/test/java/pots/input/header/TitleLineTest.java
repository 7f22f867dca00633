package pots.input.header;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CaseReading.readCases;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests which text lines are skipped as titles. */
class TitleLineTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sep=;",
        "Sample Input 1",
        "样例输入 #1",
        "Пример ввода:",
        "Ejemplo de entrada 1",
        "POJ 3414: Pots\n======================================================================",
        "Exported 2027-01-04 13:20,,",
        "Week 1 cases",
        "测试数据2024-01-05",
        "2024-01-05测试数据",
        "Exported 2027-01-04T13:20",
        "Aufgabe 3 mit größten Töpfen",
        "Ejercicio 3, tenía dos jarras",
        "jug1_max jug2_max target",
        "max_jug1 max_jug2 target",
        "\"A wrapped\ntitle\",,",
        "A few cases",
        "A few cases,,",
        "Test set A",
        "C++ test cases",
        "x y z",
        "Format: A B K",
        "Pots A and B, target K",
        "Pots | Homework",
        "Just a test",
        "Contest problem C: Pots",
        "Cases for pot 1 and pot 2",
        "Cases with A B and K",
        "Each line has A B K",
        "Reach the goal",
        "Hello, world",
        ",,Homework",
        "```"
      })
  void skipsTitle(String lines) throws IOException {
    assertThat(readCases(lines + "\n4 3 5")).containsExactly("4 3 5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          three fields        ~ x,y,z
          three fields        ~ x | y | z
          three fields        ~ ,small,large
          three fields        ~ 目标，小壶，大壶
          three fields        ~ Ziel  klein  gross
          three fields        ~ id,small,large,goal
          three fields        ~ A,B,K,Pot A
          name at wrong index ~ target small large
          name at wrong index ~ target small large # in litres
          name at wrong index ~ "target small large",,
          name at wrong index ~ target/small/large
          name at wrong index ~ Goal volume first second
          name at wrong index ~ wanted max_a max_b
          name at wrong index ~ wanted Pot A other
          name at wrong index ~ wanted a b
          target before a pot ~ Target amount Small pot Large pot
          target before a pot ~ Target K, with pot A first
          target before a pot ~ first A then K then B
          target before a pot ~ Columns are K, A and B
          name at wrong index ~ goal,small,big
          B before A          ~ first B and then A
          B before A          ~ first jug 2 and then jug 1
          """)
  void rejectsTitleThatMayBeHeader(String rule, String line) throws IOException {
    assertThat(readCases(line + "\n4 3 5"))
        .as(rule)
        .singleElement()
        .asString()
        .startsWith("line 1: ambiguous header: expected the column names A, B and K")
        .contains("once each");
    // Applying the hint must make the input valid.
    boolean hasCommentHint = readCases(line + "\n4 3 5").get(0).contains(TitleLine.COMMENT_HINT);
    if (hasCommentHint) {
      assertThat(readCases("# " + line + "\n4 3 5")).containsExactly("4 3 5");
    } else {
      assertThat(readCases(line + "\n4 3 5").get(0)).contains("add a header line below it");
      assertThat(readCases("# " + line + "\n4 3 5").get(0)).contains("lists an order other than");
      assertThat(readCases(line + "\nK A B\n4 3 5")).containsExactly("3 5 4");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"# x,y,z", "# target small large", "# K from B and A", "# l0 5 4", "# \"K,A"})
  void skipsCommentThatIsInvalidAsTitle(String comment) throws IOException {
    for (String row : List.of("4 3 5", "4 , 3 , 5", "4 3 5\t# the sample", "4 3 5 #1")) {
      assertThat(readCases(comment + "\n" + row)).containsExactly("4 3 5");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "l0 5 4",
        "lO S 4",
        "NaN,5,4",
        "NaN NaN 4",
        "A=3,B=5,K=4",
        "K=4",
        "3 cases",
        "3x5x4",
        "3-5-4",
        "3 five four",
        "3 fünf vier",
        "three five four",
        "Sample Input 3 5 4",
        "Case #1: 3 5 4",
        "Case # 1: 3 5 4",
        "Test #A: 3 5 4",
        "Sample # 3 5 4",
        "A B K 3 5 4",
        "3,5,K",
        "#N/A,5,4,note",
        "#N/A,5,4",
        "#DIV/0!;#REF!;#REF!",
        "3,#WERT!,4"
      })
  void rejectsTitleThatMayBeMalformedCase(String line) throws IOException {
    assertThat(readCases("Title\n" + line + "\n3 5 4"))
        .singleElement()
        .asString()
        .matches("line 2: ([ABK] must be an integer|expected 3 integers \\(A B K\\)), got \".*");
  }

  @ParameterizedTest
  @CsvSource({
    "CS 101 Homework 3, true",
    "Case # 1: 3 5 4, true",
    "l0 5 4, false",
    "'NaN,5,4', false"
  })
  void commentHintRequiresNaturalWord(String line, boolean expectsHint) throws IOException {
    assertThat(readCases(line + "\n3 5 4").get(0).contains("for a title, prefix the line with #"))
        .isEqualTo(expectsHint);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CS 101 Homework 3",
        "Maths, week 3, set 2",
        "Pots 1.2.0",
        "Jan 5, 2027, 9:20",
        "x,y,z",
        "K A B\nMine",
        "Room 12, 2nd floor\n1"
      })
  void skipsAmbiguousTitleAboveHeader(String lines) throws IOException {
    assertThat(readCases(lines + "\nB,K,A\n5,4,3")).containsExactly("3 5 4");
  }

  @Test
  void rejectsAmbiguousTitleWithoutHeaderBelow() throws IOException {
    for (String rest : List.of("", "Title", "3 5", "3\n5\n4", "1\n3 5 4", "x\n".repeat(20))) {
      assertThat(readCases("l0 5 4\n" + rest))
          .containsExactly("line 1: A must be an integer, got \"l0\"");
    }
  }

  @Test
  void rejectsInvalidUtf8WithEncodingError() throws IOException {
    for (String text : List.of("My 2 é\nA,B,K", "3 5 4\nfin é", "A,B,K,x\n3,5,4,é")) {
      assertThat(readCases(new ByteArrayInputStream(text.getBytes(ISO_8859_1))))
          .last()
          .asString()
          .contains(
              "expected UTF-8 text, got an invalid byte sequence",
              "save the file as UTF-8 text or CSV");
    }
  }

  @Test
  void rejectsTextAfterFirstValue() throws IOException {
    assertThat(readCases("3 5 4\nSample Output").get(1))
        .startsWith(
            "line 2: expected 3 integers (A B K), got \"Sample Output\"; prefix the line with #");
    assertThat(readCases("3 5 4\nCase 2 4 3").get(1))
        .isEqualTo("line 2: expected 3 integers (A B K), got \"Case 2 4 3\"");
    assertThat(readCases("K\n4\nA\n3\nB\n5"))
        .containsExactly("line 3: expected 3 integers (A B K), got \"A\"");
  }

  @Test
  void rejectsTitleAtLengthLimit() throws IOException {
    assertThat(readCases("ab ".repeat(333) + "\n3 5 4")).containsExactly("3 5 4");
    assertThat(readCases("ab ".repeat(333) + "c\n3 5 4"))
        .singleElement()
        .asString()
        .startsWith("line 1");
  }

  @Test
  void rejectsEleventhTitle() throws IOException {
    assertThat(readCases("Title\n\n# comment\n".repeat(10) + "3 5 4")).containsExactly("3 5 4");
    assertThat(readCases("Title\n".repeat(11) + "3 5 4"))
        .singleElement()
        .asString()
        .startsWith("line 11: expected at most 10 text lines before the first case")
        .endsWith(TitleLine.COMMENT_HINT);
  }
}
