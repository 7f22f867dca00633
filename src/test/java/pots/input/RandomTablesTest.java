package pots.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pots.testing.CaseReading.createSingleByteStream;
import static pots.testing.CaseReading.readCases;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Property test: a valid table yields its source cases, and a defective one yields no other case.
 */
class RandomTablesTest {
  /** Without a header, an ambiguous title may be rejected before the defect is reached. */
  private static final String NO_HEADER_ERROR = "ambiguous header|for a title";

  /** A defect with an {@code errorPattern} must be rejected with it. The others may be rejected. */
  enum InjectedDefect {
    NONE(""),
    UNKNOWN_NAME(""),
    UNQUOTED_SPACES(""),
    NAMED_TWICE(NO_HEADER_ERROR),
    AMOUNT_BESIDE_UNKNOWN_TARGET(NO_HEADER_ERROR),
    UNNAMED_INDEX_COLUMN("as in the header|" + NO_HEADER_ERROR),
    EMPTY_FIELD("B must be an integer, got an empty field"),
    ROW_ABOVE_HEADER("data row above the header"),
    TOTALS_ROW("expected a case, got a totals row"),
    HASH_LABEL("ambiguous line"),
    SECOND_ORDER("column order conflict: expected"),
    ORDER_IN_COMMENT_TEXT("lists an order other than");

    final String errorPattern;

    InjectedDefect(String errorPattern) {
      this.errorPattern = errorPattern;
    }
  }

  private static final String[][] NAMES = {
    {"A", "Pot A", "pot 1", "jug_a", "potA", "Capacity of pot A", "A (litres)", "Bucket\n1"},
    {"B", "Pot B", "pot 2", "jug_b", "potB", "Capacity of pot B", "B (litres)", "Bucket\n2"},
    {"K", "C", "Target", "goal", "Target K", "Goal amount", "K (litres)", "Target\nvolume"}
  };
  private static final String[] UNKNOWN_NAMES = {"Small pot", "Big pot", "Wanted"};
  private static final List<InjectedDefect> NAMING_DEFECTS =
      List.of(
          InjectedDefect.UNKNOWN_NAME,
          InjectedDefect.NAMED_TWICE,
          InjectedDefect.AMOUNT_BESIDE_UNKNOWN_TARGET);
  private static final int IGNORED = 3;
  private static final int LABEL = 4;

  /** A column, whose {@code role} is 0, 1 or 2 for A, B or K, or else IGNORED or LABEL. */
  private record ColumnSpec(String name, int role) {}

  private final Random random = new Random(Long.getLong("seed", 18));
  private InjectedDefect defect;
  private String delimiter;
  private boolean isHeaderCommented;
  private boolean isMarkdown;

  @ParameterizedTest
  @EnumSource
  void generatedTableGivesItsCasesOrExpectedError(InjectedDefect defect) throws IOException {
    this.defect = defect;
    for (int i = 0; i < Integer.getInteger("tables", 400); i++) {
      // Exclude undecidable inputs: names that resemble free text, and empty whitespace-delimited
      // fields.
      boolean hasKnownNames = !NAMING_DEFECTS.contains(defect);
      delimiter = chooseRandom(",", ";", "\t", ", ", "|", " | ");
      if (defect != InjectedDefect.EMPTY_FIELD && defect != InjectedDefect.UNNAMED_INDEX_COLUMN) {
        delimiter = chooseRandom(delimiter, delimiter, "  ", hasKnownNames ? " " : "   ");
      }
      isMarkdown = delimiter.equals(" | ") && defect == InjectedDefect.NONE && random.nextBoolean();
      isHeaderCommented =
          hasKnownNames
              && defect != InjectedDefect.UNQUOTED_SPACES
              && !isMarkdown
              && random.nextInt(4) == 0;
      List<String> cases = new ArrayList<>();
      String lines =
          defect == InjectedDefect.ORDER_IN_COMMENT_TEXT
              ? generateRowsBelowOrderComment()
              : generateTable(cases);
      String text = lines.replace("\n", chooseRandom("\n", "\r\n", "\r"));
      List<String> results = readCases(text);
      assertThat(readCases(createSingleByteStream(text.getBytes(UTF_8))))
          .as(text)
          .isEqualTo(results);
      int lastIndex = results.size() - 1;
      boolean isRejected = results.get(lastIndex).startsWith("line ");
      if (!defect.errorPattern.isEmpty() || (defect != InjectedDefect.NONE && isRejected)) {
        assertThat(results.remove(lastIndex))
            .as(text)
            .startsWith("line ")
            .containsPattern(defect.errorPattern);
        cases = cases.subList(0, Math.min(lastIndex, cases.size()));
      }
      assertThat(results).as(text).isEqualTo(cases);
    }
  }

  private String generateTable(List<String> cases) {
    List<ColumnSpec> columns = generateColumns();
    List<String> lines = new ArrayList<>();
    for (int n = random.nextInt(3); n > 0; n--) {
      String title = chooseRandom("CS 101 Homework 3", "Maths, set 2, #4", "Cases with A B and K");
      lines.add(
          chooseRandom(title, "My test cases", "Week 3,,", "", "# 3 5 4", "# find K from A and B"));
    }
    if (defect == InjectedDefect.ROW_ABOVE_HEADER) {
      lines.add("Old cases"); // Otherwise the row might confirm a header candidate above it.
      lines.add(formatRow(columns, List.of("7", "8", "9"), "first"));
    }
    String header = formatHeader(columns);
    lines.add(isHeaderCommented ? formatHeaderComment(columns) : header);
    if (isMarkdown) {
      lines.add("|" + chooseRandom("---|", ":--|", "--:|").repeat(columns.size()));
    }
    for (int rows = random.nextInt(1, 5); rows > 0; rows--) {
      List<String> values = random.ints(3, 1, 2000).mapToObj(Integer::toString).toList();
      String indexField = defect == InjectedDefect.UNNAMED_INDEX_COLUMN ? rows + delimiter : "";
      lines.add(indexField + formatRow(columns, values, chooseRandom("one", "Case 1", "7")));
      lines.addAll(
          Collections.nCopies(
              random.nextInt(2), chooseRandom("", "# 1 2 3", formatHeaderComment(columns))));
      cases.add(String.join(" ", values));
    }
    switch (defect) {
      case EMPTY_FIELD -> lines.add(formatRow(columns, List.of("7", "", "9"), "last"));
      case TOTALS_ROW ->
          lines.add(formatRow(columns, List.of("7", "8", "9"), chooseRandom("Total", "sum")));
      case HASH_LABEL ->
          lines.add(formatRow(columns, List.of("7", "8", "9"), "@").replace("@", "#2"));
      case SECOND_ORDER -> {
        Collections.rotate(columns, random.nextInt(1, columns.size()));
        lines.add(formatHeaderComment(columns));
        lines.add(formatRow(columns, List.of("7", "8", "9"), "last"));
      }
      default -> lines.add("");
    }
    return String.join("\n", lines);
  }

  /** Returns a case without a header, below a free-text comment that lists a non-default order. */
  private String generateRowsBelowOrderComment() {
    List<String> names = new ArrayList<>();
    for (String[] choices : NAMES) {
      names.add(
          chooseRandom("%s", "<%s>").formatted(chooseRandom(choices[0], choices[2], choices[3])));
    }
    Collections.swap(names, 0, random.nextInt(1, 3));
    String list = String.join(chooseRandom(" ", ", ", "/", " and ", " | "), names);
    return chooseRandom("# Columns: ", "# each line is ") + list + "\n7 8 9";
  }

  private String formatHeader(List<ColumnSpec> columns) {
    return formatRecord(
        columns.stream().map(ColumnSpec::name).toList(), defect == InjectedDefect.UNQUOTED_SPACES);
  }

  private String formatHeaderComment(List<ColumnSpec> columns) {
    return "# " + formatHeader(columns).replace('\n', ' ');
  }

  private List<ColumnSpec> generateColumns() {
    List<ColumnSpec> columns = new ArrayList<>();
    int unknownRole = defect == InjectedDefect.UNKNOWN_NAME ? random.nextInt(3) : IGNORED;
    for (int role = 0; role < 3; role++) {
      String name = role == unknownRole ? UNKNOWN_NAMES[role] : chooseRandom(NAMES[role]);
      name = isMarkdown ? name.replace('\n', ' ') : name;
      columns.add(new ColumnSpec(chooseRandom(name, name, name.toUpperCase(Locale.ROOT)), role));
    }
    if (defect == InjectedDefect.NAMED_TWICE) {
      columns.add(new ColumnSpec(chooseRandom(NAMES[random.nextInt(3)]), IGNORED));
    }
    if (defect == InjectedDefect.AMOUNT_BESIDE_UNKNOWN_TARGET) {
      columns.set(2, new ColumnSpec(chooseRandom("Target value", "required goal", "K ml"), 2));
    }
    // Between single spaces, "Target Amount" would be one name.
    boolean mayHaveAmount =
        defect == InjectedDefect.NONE && !delimiter.equals(" ") && random.nextInt(4) == 0;
    if (defect == InjectedDefect.AMOUNT_BESIDE_UNKNOWN_TARGET || mayHaveAmount) {
      columns.add(new ColumnSpec("Amount", IGNORED));
    }
    for (String ignoredName : List.of("No.", "Notes, if any", "Steps to goal")) {
      if (random.nextInt(3) == 0) {
        columns.add(new ColumnSpec(ignoredName, IGNORED));
      }
    }
    Collections.shuffle(columns, random);
    if (List.of(
                InjectedDefect.ROW_ABOVE_HEADER,
                InjectedDefect.TOTALS_ROW,
                InjectedDefect.HASH_LABEL)
            .contains(defect)
        || random.nextInt(3) == 0) {
      columns.add(0, new ColumnSpec(chooseRandom("id", "Test case", "Case #"), LABEL));
    }
    return columns;
  }

  private String formatRow(List<ColumnSpec> columns, List<String> values, String label) {
    List<String> fields = new ArrayList<>();
    String embeddedRow = "tried\n" + String.join(delimiter, "7", "9", "1");
    boolean isCsv = delimiter.startsWith(",") || delimiter.equals(";");
    String multilineNote =
        isMarkdown || (delimiter.isBlank() && !delimiter.equals("\t"))
            ? "x"
            : chooseRandom("two\nlines", isCsv ? embeddedRow : "three\nshort\nlines");
    for (ColumnSpec column : columns) {
      String note =
          chooseRandom("7", "impossible", "3 5 4", "say \"1,5\"; or 2", "case #2", multilineNote);
      if (column.role >= IGNORED) {
        fields.add(column.role == LABEL ? label : note);
      } else {
        fields.add(values.get(column.role).replaceFirst(".+", chooseRandom("$0", "$0.0")));
      }
    }
    return formatRecord(fields, false);
  }

  /** Joins {@code fields} with CSV quoting, and randomly quotes some that do not need it. */
  private String formatRecord(List<String> fields, boolean leavesSpacesUnquoted) {
    char delimiterChar = delimiter.equals(" | ") ? '|' : delimiter.charAt(0);
    boolean allowsUnquotedDelimiter =
        delimiterChar == ' ' && (delimiter.length() > 1 || leavesSpacesUnquoted);
    List<String> encodedFields = new ArrayList<>();
    for (String field : fields) {
      // An index field could shift this field into the last column, where # starts a comment.
      boolean isHashText =
          delimiterChar != ' '
              && field.equals("case #2")
              && defect != InjectedDefect.UNNAMED_INDEX_COLUMN;
      String needsQuotesPattern =
          "(?s).*[\"\n"
              + (isHashText ? "" : "#")
              + (allowsUnquotedDelimiter ? "" : delimiterChar)
              + "].*";
      boolean isQuoted =
          field.matches(needsQuotesPattern) || (random.nextInt(5) == 0 && !field.equals("@"));
      encodedFields.add(isQuoted ? '"' + field.replace("\"", "\"\"") + '"' : field);
    }
    String line = String.join(delimiter, encodedFields);
    return isMarkdown ? chooseRandom("| ", "") + line + chooseRandom(" |", "") : line;
  }

  private String chooseRandom(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
