package pots.input.delimited;

import java.util.List;
import java.util.Optional;
import pots.input.lexer.Delimiter;

/**
 * The fields of one record.
 *
 * @param fields the text of each field, without quotes and padding
 * @param delimiter the delimiter that split the record
 * @param hasOpenQuote whether the last field continues on the next line
 * @param comment the trailing comment, including its {@code #}
 */
public record DelimitedRecord(
    List<String> fields, Delimiter delimiter, boolean hasOpenQuote, Optional<String> comment) {
  public int getFieldCount() {
    return fields.size();
  }

  /** Returns {@code fields} without trailing empty fields. */
  public List<String> getSignificantFields() {
    int fieldCount = fields.size();
    while (fieldCount > 0 && fields.get(fieldCount - 1).isEmpty()) {
      fieldCount--;
    }
    return fields.subList(0, fieldCount);
  }
}
