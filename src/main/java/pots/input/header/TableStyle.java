package pots.input.header;

/** The syntax of a table's rows, beyond its delimiter. */
public enum TableStyle {
  /** Each row has the fields of the header line. */
  PLAIN,

  /**
   * As {@link #PLAIN}, but the first and last fields are the empty text outside the outer pipes.
   */
  OUTER_PIPES,

  /** Each row starts with an index, which has no field in the header line. */
  INDEXED,

  /** A Markdown table, whose outer pipes are optional and are not fields. */
  MARKDOWN
}
