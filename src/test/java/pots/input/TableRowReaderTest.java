package pots.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CaseReading.readCases;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the parsing of table rows. In the inputs, ~ is a line terminator. */
class TableRowReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Case #,A,B,K,Has a solution,Run 1~Case #1,3,5,4,yes,7",
        "K,A,B,notes~---,---,---,---~4,3,5,5\" pot~,,,,,~~",
        "K,A,B,notes,steps~4,3,5",
        "K,A,B,notes~4,3,5,\"see~2,4,3,\"\"x\"\"~~\"",
        "id,K,A,B,tag,steps~1,4,3,5,#2,6 # first, and last",
        "A,B,K,id,notes~3,5,4,case #1,\"tried~7,9,1\"",
        "A\tB\tK\tid\tnotes~3\t5\t4\t#1\t\"tried~7\t9\t1\"",
        "A,B,K,id,notes~3,5,4 # one, \"two, three",
        "A,B,K,id,notes~3,5,4,x,y # one, \"two, three",
        "id,A,B,K~#N/A,3,5,4",
        "id,A,B,K~# 2,2,4,3~#id,A,B,K~#2,\"x~\"#1\",3,5,4",
        "A,B,K,notes~#2,4,3,x~3,5,4,total failure",
        "A;B;K;;~3;5;4;a note, unnamed;",
        "K,A,B,notes~4 3 5",
        "K,A,B~\"4\", 3.0 ,5E+00,,",
        "name  A  B  K~Case 1  3  5  4",
        "id A B K note~1 3 5 4 \"x, y, z\"",
        "id  A  B  K  note~1 3 5 4 \"x, y, z\"",
        "name  A  B  K~x 3 5  4",
        "id  A  B  K~ 1  3  5 4"
      })
  void selectsColumnsByHeaderName(String text) throws IOException {
    assertThat(readCases(text.replace('~', '\n'))).containsExactly("3 5 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          A,B,K~1,500,700,200              | line 2: expected 3 fields (as in the header on line 1), got 4
          K,A,B~4,3,5,note                 | line 2: expected 3 fields (as in the header on line 1), got 4
          A,B,K,note~1,3,5,4,""            | expected 4 fields (as in the header on line 1), got 5
          A,B,K,note~1,3,5,4,""            | ; if the first column is an index, name it in the header
          A  B  K  steps~0  3  5  4  6     | expected 4 fields (as in the header on line 1), got 5
          A  B  K  steps~0  3  5  4  6     | ; if the first column is an index, name it in the header
          id,A,B,K,steps~3,5,4,6           | line 2: expected 5 fields (as in the header on line 1), got 4: "
          Test case A B K Steps~1 3 5 4 6  | expected 6 fields (as in the header on line 1), got 5
          Test case A B K Steps~1 3 5 4 6  | ; separate the fields with two spaces
          id  A  B  K  x~Case 1  3  5  4   | line 2: expected 5 fields (as in the header on line 1), got 4
          A,B,K~3,,4                       | line 2: B must be an integer, got an empty field
          A,B,K~later,5,~3,5,4             | line 2: A must be an integer, got "later"
          A,B,K~1,,~3,5,4                  | line 2: B must be an integer, got an empty field
          A\tB\tK\tsteps~3\t\t4\t6         | line 2: B must be an integer, got an empty field
          name,A,B,K~first,,,~x,3,5,4      | line 2: A must be an integer, got an empty field
          A,B,K~litres,litres,~3,5,4       | "litres"; prefix the line with #
          easy,3,5,4~odd,2,4,3             | "easy,3,5,4"; a row with a label requires a header
          name A B K~1 3 5 x               | line 2: K must be an integer, got "x"
          K A B~4 x 5~K A B~4 3 5          | line 2: A must be an integer, got "x"
          K,A,B~4,3,#N/A                   | line 2: B must be an integer, got "#N/A"
          K,A,B~4,"1,500",5                | line 2: A must be plain digits
          K,A,B~4,3,0                      | line 2: B must be from 1
          A,B,K,notes~3,5,4,"x~2,4,3,y     | line 2: unterminated quoted field
          A,B,K,notes~3,5,4,"x~2,4,3,"y    | line 2: unterminated quoted field
          A,B,K,notes~"~3,5,4,x            | line 2: unterminated quoted field
          easy,3.0,5.0,4.0~A,B,K~2,4,3     | line 1: data row above the header
          A=3 B=5 K=4~A B K~2 4 3          | line 1: data row above the header
          3,x,5,4~A,name,B,K~2,y,4,3       | line 1: data row above the header
          name,A,B,K~Total,3,5,4           | line 2: expected a case, got a totals row
          A,B,K,id,name~3,5,4,#9,Total     | line 2: expected a case, got a totals row
          A,B,K,id,x~3,5,4,a # b, c, d     | line 2: expected 5 fields (as in the header on line 1), got 6
          A,B,K,name~3,5,4,SUM:            | line 2: expected a case, got a totals row
          id,A,B,K~#2,2,4,3                | line 2: ambiguous line
          id,A,x,B,K~#2,8,"see~7,9,1",7,9  | line 2: ambiguous line
          id A B K~#2 2 4 3~3 3 5 4        | line 2: ambiguous line
          """)
  void rejectsInvalidRowWithLineNumberAndReason(String text, String message) throws IOException {
    assertThat(readCases(text.replace('~', '\n'))).singleElement().asString().contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Test case A B K~1 3 5 4            | ; separate the fields with two spaces
          Test case A B K~1  3  5  4         | ; separate the header fields with two spaces
          id  A  B  K~Case one two 3 5 4     | ; separate the fields with two spaces
          id  A  B  K~x  y  z  3  5  4       | ''
          id  A  B  K  x~1  3  5  4          | ; a space-delimited field cannot be empty
          A  B  K~0  3  5  4                 | ; if the first column is an index, name it in the header
          A B K~3,5,4,x,y                    | ''
          A B K~3 5                          | ''
          A  B  K~3  5                       | ''
          A B K note~3 5                     | ''
          A B K~3 5 4 // sample              | ''
          A B K n~3 5 4 6 7 8                | ''
          id A B K n~1 3 5 4                 | ; a space-delimited field cannot be empty
          K,A,B~4,3,5,note                   | ''
          """)
  void fieldCountErrorHasOnlyApplicableHint(String text, String expectedHint) throws IOException {
    assertThat(readCases(text.replace('~', '\n')).get(0))
        .matches(
            "line 2: expected \\d fields \\(as in the header on line 1\\), got \\d: \".*\""
                + expectedHint);
  }

  @Test
  void whitespaceDelimitedRowAllowsCommentAfterAnyField() throws IOException {
    assertThat(readCases("A B K id notes\n3 5 4 x y\n2 4 3 x # one two three"))
        .containsExactly("3 5 4", "2 4 3");
  }

  @Test
  void multilineRowErrorHasNoCommentHint() throws IOException {
    assertThat(readCases("A,B,K,notes\n3,5,4\n2,x,3,\"some\nwords\""))
        .containsExactly("3 5 4", "line 3: B must be an integer, got \"x\"");
  }

  @Test
  void rejectsRowAtMaxLineLength() throws IOException {
    String row = "3,5,4," + "x".repeat(9993);
    assertThat(readCases("A,B,K,notes\n" + (row + "\r\n").repeat(20) + row + "x"))
        .hasSize(21)
        .startsWith("3 5 4")
        .last()
        .asString()
        .startsWith("line 22: a row must be shorter than 10000 characters");
    assertThat(readCases("A,B,K,notes\n3,5,4,\"" + "\n".repeat(10_000) + "\"").get(0))
        .startsWith(
            "line 2: unterminated quoted field: expected a closing quote within 10000 characters");
  }

  @Test
  void skipsLongCommentWithInvalidUtf8() throws IOException {
    String comment = "# " + "é".repeat(100_000) + "\n";
    byte[] latin1 = (comment + "id,A,B,K\n" + comment + "1,3,5,4").getBytes(ISO_8859_1);
    assertThat(readCases(new ByteArrayInputStream(latin1))).containsExactly("3 5 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#  A  B  K  note~3  5  4  6",
        "#  A  B  K~1  3  5  x",
        "#  A  B  K~1  3  5  4~2  0  4  3",
        "#  A  B  K  note~1  3  5  4  \"x",
        "#  A  B  K  note~1  3  5  4  x~# K A B",
        "#   A  B  K  min steps~1 3 5 4 6"
      })
  void everyErrorBelowCommentIndexNamesItOnce(String text) throws IOException {
    String hint = "; # and two spaces on line 1 were read as an index column";
    assertThat(readCases(text.replace('~', '\n'))).last().asString().containsOnlyOnce(hint);
  }

  @Test
  void errorBelowIndentedHeaderHasNoCommentIndexHint() throws IOException {
    assertThat(readCases("   A  B  K\n1  3  5  x"))
        .containsExactly("line 2: K must be an integer, got \"x\"");
  }
}
