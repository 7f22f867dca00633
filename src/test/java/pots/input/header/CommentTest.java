package pots.input.header;

import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CaseReading.readCases;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the column order check on comments. In the inputs, ~ is a line terminator. */
class CommentTest {
  private static List<String> readTildeSeparatedLines(String text) throws IOException {
    return readCases(text.replace('~', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          `# A B K~3 5 4~# K A B~4 3 5`                   @ 1 @ 3 @ the header on line 1
          `# A B K~# K A B~# B A K~4 3 5`                 @ 0 @ 2 @ the header on line 1
          `#\tK\tA\tB~4\t3\t5~#\tA\tB\tK~3\t5\t4`         @ 1 @ 3 @ the header on line 1
          `# K,A,B,,~4,3,5~# A,B,K,,~3,5,4`               @ 1 @ 3 @ the header on line 1
          K,A,B~Reach the goal~# A B K~4,3,5              @ 0 @ 3 @ the header on line 1
          x,y,goal~# K A B~3,5,4                          @ 0 @ 2 @ the header on line 1
          K A B~4 3 5~3 5 4 # A B K                       @ 1 @ 3 @ the header on line 1
          K A B~1 # A B K~4 3 5                           @ 0 @ 2 @ the header on line 1
          id A B K~# A B K id~1 3 5 4                     @ 0 @ 2 @ the header on line 1
          id A B K~# K A B~1 3 5 4                        @ 0 @ 2 @ the header on line 1
          `# A B K note~# K A B note~4 3 5`               @ 0 @ 2 @ the header on line 1
          id,A,B,K~1,3,5,4~# A,B,K,id~3,5,4,2             @ 1 @ 3 @ the header on line 1
          id,A,B,K~1,3,5,4~# A B K~3,5,4,2                @ 1 @ 3 @ the header on line 1
          id,A,B,K~1,3,5,4 # K A B id                     @ 0 @ 2 @ the header on line 1
          `#,A,B,K~1,3,5,4~#,K,A,B~2,4,3,5`               @ 1 @ 3 @ the header on line 1
          A,B,K~3,5,4~K,A,B~4,3,5                         @ 1 @ 3 @ the header on line 1
          3 5 4~# Target Pot A Pot B~4 3 5                @ 1 @ 2 @ the order without a header
          3 5 4~K A B~4 3 5                               @ 1 @ 2 @ the order without a header
          4 3 5 # K A B                                   @ 0 @ 1 @ the order without a header
          Title~4 3 5 # K A B                             @ 0 @ 2 @ the order without a header
          4~3~5 # K A B                                   @ 0 @ 3 @ the order without a header
          """)
  void rejectsColumnOrderConflictAfterPrecedingCases(
      String text, int caseCount, int lineNumber, String expectedText) throws IOException {
    List<String> results = readTildeSeparatedLines(text);
    assertThat(results.subList(0, caseCount)).allMatch("3 5 4"::equals);
    assertThat(results.get(caseCount))
        .startsWith("line " + lineNumber + ": column order conflict: expected");
    assertThat(results.get(caseCount)).contains(expectedText);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# K A B~4 3 5~# target,pot1,pot2~4 3 5 # k a b",
        "# id K A B~1 4 3 5~# no K A B~2 4 3 5",
        "K,A,B,notes~4,3,5~# K A B~4,3,5",
        "K,A,B~4,3,5~# A, B and K are litres~4,3,5 # where A, B, K are coprime",
        "id,K,A,B~1,4,3,5~# A B K are whole numbers~2,4,3,5",
        "3 5 4~# Columns: A B K~3 5 4 # K is B less 1",
        "# A B K~# B A K~K A B~4 3 5~4 3 5",
        "# find K from A and B~# id K A B steps note~1 4 3 5 6 x~2 4 3 5 6 y"
      })
  void skipsConsistentOrFreeTextComment(String text) throws IOException {
    assertThat(readTildeSeparatedLines(text)).containsExactly("3 5 4", "3 5 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# Columns: K A B",
        "# was K A B before",
        "# each line has B, A and K.",
        "# line = [K] [A] [B]",
        "# line = {target} {pot 1} {pot 2}",
        "# line = <target> <pot A> <pot B>",
        "# Columns: \"K\";\"A\";\"B\";x;y",
        "# Columns: Target K Pot A Pot B",
        "# Columns: goal (ml) jug-1 (ml) jug-2 (ml)",
        "# Columns: goal in litres, capacity of pot A and capacity of pot B",
        "# the book has A B K, but here K/A/B",
        "# small;goal;big",
        "#\tgoal\tsmall\tbig",
        "# wanted|A|big",
        "# wanted,A,big,,",
        "1 # Columns: K A B"
      })
  void rejectsCommentWithNonDefaultOrderIfNoHeaderFollows(String comment) throws IOException {
    assertThat(readCases("# first\n" + comment + "\n# last\n4 3 5"))
        .singleElement()
        .asString()
        .startsWith("line 2: column order conflict: this comment lists an order other than A B K")
        .contains("; add a header line below it");
    assertThat(readCases(comment + "\nK A B\n4 3 5")).containsExactly("3 5 4");
    assertThat(readCases(comment + "\n# K A B\n4 3 5")).containsExactly("3 5 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# K is zero",
        "# K = A + B",
        "# here K<A and B>K",
        "# here B-A, K and gcd are odd",
        "# Find K. A and B are coprime",
        "# about K: A and B are large",
        "# Columns: A B K (A, B up to 100)",
        "# Columns: A, B, target K",
        "# Columns: A B K / A B K",
        "# for C++, A and B fit an int",
        "# goal small big",
        "# easy, hard, and the goal",
        "# first goal, then, more"
      })
  void skipsCommentWithoutColumnList(String comment) throws IOException {
    assertThat(readCases(comment + "\n3 5 4")).containsExactly("3 5 4");
  }

  @Test
  void retainsFirstConflictAcrossManyComments() throws IOException {
    String comments = "# find K from A and B\n".repeat(5000);
    assertThat(readCases("# goal,small,big\n" + comments + "4 3 5").get(0))
        .startsWith("line 1: column order conflict: this comment");
    assertThat(readCases("A B K\n# K A B\n" + comments + "4 3 5").get(0))
        .startsWith("line 2: column order conflict: expected the columns of the header");
  }
}
