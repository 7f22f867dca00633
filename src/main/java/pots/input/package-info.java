/**
 * Parses cases from a stream or from command-line arguments.
 *
 * <p>An input is an optional preamble followed by rows:
 *
 * <pre>
 * Homework 3         a title
 * # generated        a comment
 * id,K,A,B           the header
 * easy,4,3,5         a row
 * </pre>
 *
 * <p>An input that conflicts with a recognized column order is rejected. Unknown column names leave
 * the default order, A B K. The entry point is {@code CaseReader}:
 *
 * <ul>
 *   <li>{@code PreambleParser} reads the lines above the first row, and {@code pots.input.header}
 *       selects the header among them.
 *   <li>{@code PlainRowReader} parses a line from tokens, and {@code TableRowReader} from fields.
 *       Both return a {@code ParsedRow}.
 *   <li>{@code RowValidator} converts an invalid row to an exception.
 * </ul>
 */
package pots.input;
